// What a lab shows of a scene, and what can be done there, worked out without a page.
import { unlessRefused } from "../data/error.ts";
import type { Remote } from "../engine/remote.ts";
import { contextFor } from "../lab/context.ts";
import { allows, controlsFor, type Emphasis, emphasised, listIn } from "../lab/emphasis.ts";
import { inputsOf, requireSuitable } from "../lab/inputs.ts";
import type { Actions, Data } from "../lab/lab.ts";
import { type Panel, panelsIn } from "../lab/panels.ts";
import { fieldsWithout, type Part, partsOf } from "../lab/parts.ts";
import type { View } from "../lab/view.ts";
import { findLab } from "../labs/labs.ts";
import type { Declarations } from "../scene/options.ts";
import { differ, type Scene } from "../scene/scene.ts";
import type { Field } from "../view/blocks.ts";

export interface Screen {
  view: View;
  panels: Panel[];
  /** The controls and the tabs. */
  fields: Field[];
  data: Data;
  /** All that the lab has in this scene, shown or not. */
  parts: Record<string, Part[]>;
  /** For the description, the exports and the C++. */
  allows(part: string): boolean;
  /** The options that a press on something in the view would change, with their new values. */
  effectOf(press: () => void): Promise<Record<string, unknown>>;
}

export async function screenOf(engine: Remote, scene: Scene, emphasis: Emphasis): Promise<Screen> {
  const lab = findLab(scene.lab);
  const inputs = await inputsOf(engine, lab, scene, undefined);
  requireSuitable(lab, scene);
  const result = await lab.compute(engine, inputs);
  const request = lab.slow?.request(inputs, result);
  const answer =
    request === undefined
      ? undefined
      : await unlessRefused(lab.slow?.run(engine, request, () => {}) as Promise<unknown>);
  let [options, pending] = [inputs.options, [] as Promise<unknown>[]];
  const ignore = (): number => 0;
  const actions: Actions<Declarations> = {
    ...{
      useData: ignore,
      resample: ignore,
      editRow: ignore,
      addRow: ignore,
      removeRow: ignore,
      setUp: ignore,
      goTo: ignore,
    },
    set(changes) {
      options = { ...options, ...(typeof changes === "function" ? changes(options) : changes) };
    },
    perform: (act) => void pending.push(unlessRefused(act(engine, inputs))),
    asOneStep: (act) => act(),
  };
  const context = contextFor(lab, inputs, actions);
  const whole = lab.view(context, result, answer === undefined ? undefined : { request, answer, fresh: true });
  const [all, shows] = [lab.controls(context, result), listIn(emphasis)];
  const { tabs, main, more } = shows ? controlsFor(all, shows) : all;
  const view = emphasised(whole, emphasis, scene.hidden);
  return {
    view,
    panels: panelsIn(view, shows),
    fields: fieldsWithout([tabs, ...main, ...more], scene.hidden),
    data: inputs.data,
    parts: partsOf(whole, all),
    allows: (part) => allows(emphasis, part, scene.hidden),
    async effectOf(press) {
      [options, pending] = [inputs.options, []];
      press();
      await Promise.all(pending);
      return Object.fromEntries(Object.entries(options).filter(([name, value]) => differ(value, inputs.options[name])));
    },
  };
}
