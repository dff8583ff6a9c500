import { html, nothing, type TemplateResult } from "lit";
import type { Activity } from "../activity/activity.ts";
import { inheriting } from "../exercise/carrying-on.ts";
import { valueAt } from "../exercise/exercise.ts";
import { formulaIn } from "../exercise/scene-template.ts";
import type { Step } from "../exercise/step.ts";
import { hasLab, noLab } from "../lab/no-lab.ts";
import { choosableParts, everything, navigationPart, type Part, promptPart } from "../lab/parts.ts";
import { labs, openingLab } from "../labs/labs.ts";
import {
  entriesOf,
  lineBox,
  menu,
  numberBox,
  part,
  rows,
  type Slot,
  textBox,
  unusedName,
} from "../questions/kit/slots.ts";
import { openingScene, type Scene } from "../scene/scene.ts";
import { partCheckboxes } from "../ui/controls/checkboxes.ts";
import { checkbox } from "../view/checkbox.ts";
import { changesBetween, isSameScene, recaptured, variationsOf } from "./capture.ts";
import { checkForm } from "./check-form.ts";
import { insertionsFor } from "./insertions.ts";

/** The lab beside the form. */
export interface LabBeside {
  /** What it shows. */
  scene: Scene | undefined;
  /** The step's own scene, with its numbers drawn. */
  posed: Scene | undefined;
  parts: Record<string, Part[]>;
  /** What a marked question shows, if it does not say. */
  shows: string[] | undefined;
  /** The names of those on the first plot. */
  handles: string[];
  show(what: "scene" | "revealed"): void;
  /** It matches neither the step's scene nor what the step reveals. */
  isUncaptured: boolean;
}

/** A lesson has no such buttons, and the page's menu is not a step's to hide. */
const outsideLessons = [navigationPart, promptPart, "button:lesson", "button:import", "button:share"];

/** A marked question starts from its first plot, and has only what is ticked. */
function shownForm(step: Slot<Step>, { parts, shows: usual = [] }: LabBeside): TemplateResult {
  const { scene, shows = usual } = step.value;
  const [choosable, hidden] = [choosableParts(parts), scene.hidden ?? []];
  const names = Object.values(choosable).flatMap((members) => members.map(({ name }) => name));
  const { mayReveal, ...rest } = step.value;
  const isWhole = shows.includes(everything);
  const unticked = names.filter((name) => hidden.includes(name) || !(isWhole || shows.includes(name)));
  const set = (next: string[]): void => {
    const ticked = names.filter((name) => unticked.includes(name) && !next.includes(name));
    const dropped = next.filter((name) => !unticked.includes(name));
    const staysWhole = isWhole && !dropped.includes(everything);
    step.set({
      ...step.value,
      shows: staysWhole ? shows : [...new Set([...shows, ...ticked])].filter((name) => !dropped.includes(name)),
      scene: { ...scene, hidden: [...hidden.filter((name) => !ticked.includes(name)), ...(staysWhole ? dropped : [])] },
    });
  };
  return html`<details><summary>What students see</summary>
    <p class="aside">They get the first plot, and only what you tick. Each plot is still described for a student who cannot see it. The workbench lists the parts of the tab that is open.</p>
    ${partCheckboxes(choosable, unticked, set)}
    ${mayReveal?.length ? checkbox("Students are meant to find the answer on the screen", true, () => step.set(rest)) : nothing}</details>`;
}

function labForm(step: Slot<Step>, before: Step | undefined, { scene, posed }: LabBeside): TemplateResult {
  const { carryOn, ...rest } = step.value;
  const setLab = (on: boolean): void =>
    step.set(recaptured(rest, posed, on && scene && hasLab(scene) ? scene : openingScene(on ? openingLab : noLab)));
  const { sample: _, ...unsampled } = rest;
  const carry = (on: boolean): void =>
    step.set(on ? inheriting({ ...unsampled, scene: { lab: noLab.id }, carryOn: true }, before) : rest);
  return html`${checkbox("It has a lab", hasLab(rest.scene), setLab)}
    ${carryOn || hasLab(before?.scene) ? checkbox("It carries on with the lab as the student left it in the step before", !!carryOn, carry) : nothing}`;
}

function sceneForm(step: Slot<Step>, running: LabBeside, isMarked: boolean): TemplateResult {
  const { scene, posed, parts, handles, show, isUncaptured } = running;
  const template = part(step, "scene");
  const differs = !!scene && !(posed && isSameScene(posed, scene));
  const offered = Object.entries(parts).map(([group, members]) => [
    group,
    members.filter(({ name }) => !outsideLessons.includes(name)),
  ]);
  const { shows, marks = [] } = step.value;
  const foldable = { Controls: parts.Controls ?? [], Panels: parts.Panels ?? [] };
  const names = Object.values(foldable).flatMap((members) => members.map(({ name }) => name));
  const setFolded = (folded: string[]): void => {
    const { shows: _, ...rest } = step.value;
    const others = shows?.filter((name) => !names.includes(name)) ?? [];
    // Until one is ticked, sections stay under the lab.
    const kept = names.filter((name) => !folded.includes(name) && (shows || !name.startsWith("section:")));
    step.set(folded.length > 0 ? { ...rest, shows: [...others, ...kept] } : rest);
  };
  const mark = (row: Slot<(typeof marks)[number]>): TemplateResult => {
    const place = (axis: "x" | "y"): Slot<string> => ({
      value: row.value[axis] ?? "",
      set: (text) => row.set({ ...row.value, [axis]: text }),
    });
    const { on = "", ...free } = row.value;
    const following: Slot<string> = {
      value: on,
      set: (name) => row.set(name ? { on: name, label: free.label } : free),
    };
    const choices = [...new Set(["", on, ...handles])].map((name) => ({
      value: name,
      label: name ? `On the handle “${name}”` : "At a place",
    }));
    return html`${lineBox("Words", part(row, "label"))}${choices.length > 1 ? menu("Where", following, choices) : nothing}
      ${on ? nothing : html`<div class="together">${lineBox("At x", place("x"))}${lineBox("At y", place("y"))}</div>`}`;
  };
  const setHidden = (hidden: string[]): void => template.set({ ...template.value, hidden });
  return html`<div class="entry"><span class="name">Scene: ${differs ? "the lab has changed since it was captured" : "as the lab shows it"}</span>
      <div class="together">
        <button class=${isUncaptured && !step.value.check ? "primary" : ""} ?disabled=${!differs} @click=${() => scene && step.set(recaptured(step.value, posed, scene))}>Capture the lab as the scene</button>
        <button ?disabled=${!differs} @click=${() => show("scene")}>Go back to it</button>
      </div>
    </div>
    ${isMarked ? shownForm(step, running) : html`<details><summary>What students see</summary>${partCheckboxes(Object.fromEntries(offered), template.value.hidden ?? [], setHidden)}</details>`}
    <details><summary>What the step is about</summary>
      ${
        isMarked
          ? nothing
          : html`<p class="aside">Unticked parts wait behind “The whole lab”. A ticked section stands beside the plot.</p>
            ${partCheckboxes(foldable, shows ? names.filter((name) => !shows.includes(name)) : [], setFolded)}`
      }
      ${rows("mark on the plot", { value: marks, set: (changed) => step.set({ ...step.value, marks: changed }) }, mark, { label: "Look here" })}
    </details>`;
}

/** With a number in the place of a drawn one. */
function fixed(value: unknown, name: string, number: number): unknown {
  if (formulaIn(value) === name) return number;
  if (typeof value !== "object" || !value || "columns" in value) return value;
  if (Array.isArray(value)) return value.map((each) => fixed(each, name, number));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, fixed(each, name, number)]));
}

function sampleForm(step: Slot<Step>): TemplateResult {
  const { sample, ...rest } = step.value;
  const set = (rows: number): void => step.set({ ...rest, sample: Math.round(rows) });
  return html`${checkbox("Their own sample of the table", !!sample, (on) => (on ? set(100) : step.set(rest)))}
    ${sample ? html`${numberBox("Rows in the sample", { value: sample, set }, [3, 1e6])}<p class="aside">Steps with the same table and the same number of rows give a student the same ones.</p>` : nothing}`;
}

function numbersForm(step: Slot<Step>, posed: Scene | undefined, isMarked: boolean): TemplateResult {
  const variations = posed?.lab === step.value.scene.lab ? variationsOf(step.value.scene, posed) : [];
  const vary = (name: string): void =>
    step.set(variations.find(({ value }) => value === name)?.apply(step.value) ?? step.value);
  const setDraws = (draw: Step["draw"]): void => {
    const gone = Object.entries(step.value.draw).filter(([name]) => !Object.hasOwn(draw, name));
    const scene = gone.reduce<unknown>(
      (template, [name, range]) => fixed(template, name, valueAt(range, 0.5)),
      step.value.scene,
    );
    step.set({ ...step.value, draw, scene: scene as Step["scene"] });
  };
  const range = (row: Slot<[string, Step["draw"][string]]>): TemplateResult => {
    const ends = part(row, 1);
    return html`<code>${row.value[0]}</code><div class="together">${numberBox("From", part(ends, "from"))}${numberBox("To", part(ends, "to"))}${numberBox("In steps of", part(ends, "by"))}</div>`;
  };
  const named = (row: Slot<[string, string]>): TemplateResult =>
    html`${lineBox("Name", part(row, 0), "change")}<div class="coded">${lineBox("Formula", part(row, 1))}</div>`;
  return html`<details><summary>${isMarked ? "Each student’s own numbers" : "New numbers for “Another one”"}</summary><div class="entries">
      ${isMarked && hasLab(step.value.scene) && !step.value.carryOn ? sampleForm(step) : nothing}
      ${rows("drawn number", entriesOf({ value: step.value.draw, set: setDraws }), range, [unusedName("number", step.value.draw), { from: 1, to: 9, by: 1 }])}
      ${menu("Draw a setting", { value: "", set: vary }, variations, variations.length > 0 ? "Draw a setting afresh…" : "This scene has no number to draw")}
      <p class="aside">A setting that follows the data, such as a table’s counts, is on offer once the scene has changed it.</p>
      ${rows("named formula", entriesOf(part(step, "let")), named, [unusedName("value", step.value.let), "1"])}
    </div></details>`;
}

export function stepForm(activity: Activity, index: number, step: Slot<Step>, running: LabBeside): TemplateResult {
  const { scene, posed, show } = running;
  const lab = [...labs, noLab].find(({ id }) => id === step.value.scene.lab);
  const isMarked = activity.mode === "marked";
  const top = html`${lineBox("Step’s title", part(step, "title"))}${labForm(step, activity.steps[index - 1], running)}
    ${hasLab(step.value.scene) ? sceneForm(step, running, isMarked) : nothing}`;
  if (!lab) return top;
  const insertions = insertionsFor(activity, step.value, lab);
  const check: Slot<Step["check"]> = {
    value: step.value.check,
    set(changed) {
      const { check: _, ...rest } = step.value;
      step.set(changed ? { ...rest, check: changed } : rest);
    },
  };
  const revealing = {
    changes: posed && scene?.lab === posed.lab ? changesBetween(posed, scene) : undefined,
    show: () => show("revealed"),
    hidesParts: !!step.value.scene.hidden?.length,
  };
  return html`${top}
    ${textBox("Text", part(step, "text"), insertions.usual, 5)}
    <p class="aside">Markdown, with TeX as in $\\theta_0$. For a dollar sign, write \\$.</p>
    ${checkForm(check, { lab, insertions, isMarked }, revealing)}
    ${numbersForm(step, posed, isMarked)}`;
}
