// Whether a number can be worked out from a paper, and which columns the paper must print for that.
import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { type Column, rowCount } from "../../data/table.ts";
import { namesIn } from "../../engine/formulas.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { formulasIn } from "../../exercise/markup.ts";
import { passagesOn } from "../../exercise/passages.ts";
import { screenOf } from "../../exercise/screen.ts";
import type { Scene } from "../../scene/scene.ts";
import { grouped } from "../../text/numbers.ts";
import type { Need } from "../kind.ts";
import { gives, numeralsIn, readable } from "../kit/numerals.ts";
import { isOfOwnScene, type NumberCheck } from "./schema.ts";

/** Nobody works with more by hand. */
const mostRowsOnPaper = 40;

/** With each number of one column moved by its own amount, or every third label changed. */
function disturbed(scene: Scene, ids: Int32Array, { name, values }: Column): Scene {
  const labels = values instanceof Float64Array ? [] : [...new Set(values)];
  const cellAt = (row: number): number | string | null => {
    const value = at<number | string | null>(values, row);
    if (typeof value !== "number") return at(labels, (labels.indexOf(value) + Number(row % 3 === 0)) % labels.length);
    return Number.isNaN(value) ? null : value + (Math.abs(value) + 1) * 0.3 * Math.sin(row * row + 1);
  };
  const cells = { ...scene.edits.cells };
  for (const [row, id] of ids.entries()) cells[id] = { ...cells[id], [name]: cellAt(row) };
  return { ...scene, edits: { ...scene.edits, cells } };
}

export async function needOnPaper(check: NumberCheck, exercise: Exercise, shows: string[]): Promise<Need> {
  if (isOfOwnScene(check)) return { lack: "Its answer depends on what the student does in the lab." };
  const { text, marks = [], let: formulas } = exercise.step;
  const quoted = new Set([text, check.label, ...marks.map(({ label }) => label)].flatMap(formulasIn).flatMap(namesIn));
  const isGiven = (name: string): boolean =>
    quoted.has(name) || (Object.hasOwn(formulas, name) && namesIn(formulas[name] as string).every(isGiven));
  const [answer, scene] = [await exercise.value(check.answer), await exercise.scene()];
  const screen = await screenOf(exercise.engine, scene, { shows, marks: [], asks: "marked" });
  const isPrinted = passagesOn(screen).some(
    ({ where, text }) =>
      !where && numeralsIn(readable(text)).some((written) => gives(written, answer, check.tolerance ?? {})),
  );
  if (
    namesIn(check.answer)
      .filter((name) => exercise.knows(name))
      .every(isGiven) ||
    (isPrinted && exercise.step.mayReveal?.length)
  )
    return {};

  const { table, ids } = screen.data;
  const moved = new Map<string, Exercise>();
  for (const column of table.columns) {
    const other = exercise.changed((each) => disturbed(each, ids, column));
    if ((await unlessRefused(other.value(check.answer))) !== answer) moved.set(column.name, other);
  }
  const columns = [...moved.keys()];
  if (columns.length === 0) return {};
  if (rowCount(table) <= mostRowsOnPaper) return { columns };

  // A question that gives the numbers to work with changes with each column that its answer changes with.
  const inputs = [...quoted].filter((name) => exercise.knows(name));
  for (const other of moved.values()) {
    const changes = await Promise.all(
      inputs.map(async (name) => (await unlessRefused(other.value(name))) !== (await exercise.value(name))),
    );
    if (!changes.includes(true))
      return {
        lack: `Its answer seems to need all ${grouped(rowCount(table))} rows. Quote the numbers that it takes in its text, or give it a sample of ${mostRowsOnPaper} rows or fewer, which are then printed.`,
      };
  }
  return {};
}
