// What the lecturer did to reach a goal, in words, for a key and for feedback.
import { isSameSample, sourceTitle } from "../data/sources.ts";
import { findLab } from "../labs/labs.ts";
import { learners } from "../learners/all.ts";
import type { Option } from "../scene/options.ts";
import { differ, optionValues, type Scene } from "../scene/scene.ts";
import { short } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import { present } from "../view/blocks.ts";
import type { Model } from "../workbench/index.ts";
import type { Exercise } from "./exercise.ts";

/** The options that the step's `reveal` changes, with their values there. */
export async function revealedOptions(exercise: Exercise): Promise<Record<string, unknown>> {
  const [start, end] = [await exercise.scene(), await exercise.revealed()];
  const lab = findLab(start.lab);
  const before = optionValues(lab, { ...end, options: start.options });
  return Object.fromEntries(
    Object.entries(optionValues(lab, end)).filter(([name, value]) => differ(value, before[name])),
  );
}

function valueText(value: unknown): string {
  if (typeof value === "number") return short(value, 4);
  if (Array.isArray(value)) return value.length > 0 ? `(${value.map(valueText).join(", ")})` : "none";
  if (value === null) return "its automatic value";
  if (typeof value !== "object") return `“${value}”`;
  return Object.entries(value)
    .map(([name, each]) => `${name} ${valueText(each)}`)
    .join(", ");
}

function modelText({ learner, formula, options = {} }: Model): string {
  const settings = Object.keys(options).length > 0 ? `, with ${valueText(options)}` : "";
  return `Use the learner “${learners[learner].title}” on ${formula === "." ? "every feature" : formula}${settings}.`;
}

function settingText({ label, control }: Option<unknown>, value: unknown): string {
  if (control.kind === "switch") return `Turn ${value ? "on" : "off"} “${label}”.`;
  const chosen = control.kind === "choice" && control.choices.find((each) => each.value === value)?.label;
  return `Set “${label}” to ${valueText(chosen || value)}.`;
}

function editsText({ edits: before }: Scene, { edits: after }: Scene): string[] {
  const moved = Object.entries(after.cells).filter(([id, cells]) => differ(cells, before.cells[Number(id)]));
  const [removed, known] = [new Set(before.removed), before.setup?.derived ?? []];
  const gone = after.removed.filter((id) => !removed.has(id));
  const places = moved.slice(0, 4).map(([, cells]) => valueText(cells));
  const derived = after.setup?.derived?.filter((each) => known.every((other) => differ(each, other))) ?? [];
  return present([
    moved.length > 0 &&
      `${after.added > before.added ? "Add" : "Move"} ${plural(moved.length, "point")}, to ${places.join("; ")}${moved.length > 4 ? ", and so on" : ""}.`,
    gone.length > 0 && `Remove ${gone.length === 1 ? "row" : "rows"} ${gone.map((id) => id + 1).join(", ")}.`,
    ...derived.map(({ name, rule, learns }) => `Add the column ${name} = ${learns ?? rule}.`),
  ]);
}

export async function stepsToSolve(exercise: Exercise): Promise<string> {
  const [start, end, options] = [await exercise.scene(), await exercise.revealed(), await revealedOptions(exercise)];
  const lab = findLab(start.lab);
  const settings = Object.entries(options).flatMap(([name, value]) => {
    const option = lab.options[name] as Option<unknown>;
    if (lab.keepsAnalysis && name === "models")
      return (value as Model[])
        .slice(Number(end.options.model ?? 0))
        .slice(0, 1)
        .map(modelText);
    return option.onlyShows || (lab.keepsAnalysis && option.skipsUndo) ? [] : settingText(option, value);
  });
  const data = isSameSample(start.data, end.data)
    ? []
    : [`Choose the data “${end.data.name === "own" ? end.data.title : sourceTitle(end.data.name)}”.`];
  return [...data, ...editsText(start, end), ...settings].join(" ");
}
