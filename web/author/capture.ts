// Turning what the lab shows into part of a step.
import { isBlank } from "../data/edits.ts";
import { isGenerated, isSameSample } from "../data/sources.ts";
import { formulaIn } from "../exercise/scene-template.ts";
import type { Changes, SceneTemplate, Step } from "../exercise/step.ts";
import { findLab } from "../labs/labs.ts";
import { kindOf } from "../questions/any-kind.ts";
import type { Choice } from "../scene/options.ts";
import { differ, optionValues, type Scene } from "../scene/scene.ts";

export const templateOf = ({ lab, data, edits, options, hidden }: Scene): SceneTemplate => ({
  lab,
  data,
  ...(!isBlank(edits) && { edits: { ...edits } }),
  options,
  hidden,
});

/** `fresh`, but with each number that `old` draws still drawn, unless it has been changed from the one `posed`. */
function keepingDrawn(old: unknown, posed: unknown, fresh: unknown): unknown {
  if (formulaIn(old) !== undefined && fresh === posed) return old;
  if (typeof old !== "object" || !old || typeof fresh !== "object" || !fresh || "columns" in fresh) return fresh;
  const entries = Object.entries(fresh).map(([key, value]) => [
    key,
    keepingDrawn(Reflect.get(old, key), Reflect.get(Object(posed), key), value),
  ]);
  return Array.isArray(fresh) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** The step with another scene. What it hides and reveals is of no use in another lab. */
export function recaptured(step: Step, posed: Scene | undefined, scene: Scene): Step {
  const { check, scene: old } = step;
  if (old.lab === scene.lab)
    return {
      ...step,
      scene: { ...(keepingDrawn(old, posed, templateOf(scene)) as SceneTemplate), hidden: old.hidden ?? [] },
    };
  const { shows: _, marks: __, mayReveal: ___, ...rest } = step;
  return {
    ...rest,
    scene: templateOf(scene),
    ...(check && { check: { ...(kindOf(check).editor.forAnotherLab?.(check) ?? check), reveal: {} } }),
  };
}

/** What turns one scene of a lab into another. */
export function changesBetween(from: Scene, to: Scene): Changes {
  const lab = findLab(to.lab);
  // An option that `from` does not set follows the data set.
  const inherited = optionValues(lab, { ...to, options: from.options });
  const options = Object.entries(optionValues(lab, to)).filter(([name, value]) => differ(value, inherited[name]));
  return {
    ...(!isSameSample(from.data, to.data) && { data: to.data }),
    ...(differ(from.edits, to.edits) && { edits: { ...to.edits } }),
    ...(options.length > 0 && { options: Object.fromEntries(options) }),
  };
}

export const isSameScene = (a: Scene, b: Scene): boolean =>
  a.lab === b.lab && Object.keys(changesBetween(a, b)).length === 0;

export interface Variation extends Choice {
  /** The step with this setting drawn afresh for each exercise. */
  apply(step: Step): Step;
}

function rangeAround(value: number, [least, greatest] = [-1e300, 1e300]): Step["draw"][string] {
  const by = Number.isInteger(value) && value !== 0 ? 1 : 10 ** Math.floor(Math.log10(Math.abs(value) || 10) - 1);
  const reach = by * Math.max(2, Math.round(Math.abs(value) / 4 / by));
  const rounded = (end: number): number => Number((by * Math.round(end / by)).toPrecision(12));
  return { from: Math.max(least, rounded(value - reach)), to: Math.min(greatest, rounded(value + reach)), by };
}

/** The numbers in a step's scene that could be drawn. `scene` is that scene as it was posed. */
export function variationsOf(template: SceneTemplate, scene: Scene): Variation[] {
  const lab = findLab(scene.lab);
  const variation = (
    name: string,
    label: string,
    range: Step["draw"][string],
    put: (drawn: string) => Partial<SceneTemplate>,
  ): Variation => ({
    value: name,
    label,
    apply: (step) => ({
      ...step,
      draw: { ...step.draw, [name]: range },
      scene: { ...step.scene, ...put(`{{${name}}}`) },
    }),
  });
  const values = { ...optionValues(lab, scene), ...template.options };
  const ofOptions = Object.entries(lab.options).flatMap(([name, { label, control, skipsUndo, lasting }]) => {
    const value = values[name];
    const putting = (changed: unknown): Partial<SceneTemplate> => ({
      options: { ...template.options, [name]: changed },
    });
    if (skipsUndo || lasting) return [];
    if (typeof value === "number") {
      const limits: [number, number] | undefined = control.kind === "slider" ? [control.min, control.max] : undefined;
      return [variation(`drawn_${name}`, label, rangeAround(value, limits), putting)];
    }
    return (Array.isArray(value) ? value : []).flatMap((each, j, all) =>
      typeof each === "number"
        ? [
            variation(`drawn_${name}${j + 1}`, `${label}, number ${j + 1}`, rangeAround(each), (drawn) =>
              putting(all.with(j, drawn)),
            ),
          ]
        : [],
    );
  });
  const resamples = isGenerated(scene.data.name) && formulaIn(template.data?.seed) === undefined;
  const sample = variation("drawn_sample", "The sample of points", { from: 1, to: 9999, by: 1 }, (seed) => ({
    data: { ...scene.data, ...template.data, seed },
  }));
  return [...(resamples ? [sample] : []), ...ofOptions];
}
