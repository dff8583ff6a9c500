// Any column as a yes-or-no question: is it at least a cut, or is it one label?
import type { Cells } from "../../../data/edits.ts";
import { asNumbers, columnOf, isNumeric, pick, type Table } from "../../../data/table.ts";
import { rName, rText } from "../../../engine/formulas.ts";
import type { Remote } from "../../../engine/remote.ts";
import { choicesOf } from "../../../lab/context.ts";
import type { Context, Data } from "../../../lab/lab.ts";
import { extent } from "../../../plot/span.ts";
import type { Declarations, ValuesOf } from "../../../scene/options.ts";
import { briefly, withColumn } from "../../../text/labels.ts";
import { short } from "../../../text/numbers.ts";
import type { Field } from "../../../view/blocks.ts";
import { levelsIn } from "../plots/points.ts";

export interface BinaryTarget {
  column: string;
  /** The cut, or the label that counts as yes. */
  answer: number | string;
  /** In R, without the I(): `mpg >= 23`. */
  test: string;
  /** For people: mpg ≥ 23. */
  plain: string;
  /** The answers, for a legend; and with their column, for a sentence or a formula. */
  words: [no: string, yes: string];
  named: [no: string, yes: string];
  /** What to write in a row to give it each answer. */
  cells: [no: Cells, yes: Cells];
}

function questionOf(data: Data, column: string, answer: number | string): BinaryTarget {
  const { values } = columnOf(data.original, column);
  if (values instanceof Float64Array) {
    const cut = Number(answer);
    const [least] = extent(values);
    const binary = values.every((value) => value === least || value === cut || Number.isNaN(value));
    const signs = binary ? [`= ${short(least)}`, `= ${short(cut)}`] : [`< ${short(cut)}`, `≥ ${short(cut)}`];
    const named = data.answers?.[`${column} >= ${cut}`] ?? [`${column} ${signs[0]}`, `${column} ${signs[1]}`];
    return {
      column,
      answer: cut,
      test: `${rName(column)} >= ${cut}`,
      plain: `${column} ${signs[1]}`,
      words: named,
      named,
      cells: [{ [column]: least < cut ? least : cut - 1 }, { [column]: cut }],
    };
  }
  const label = String(answer);
  const others = levelsIn(data, column).filter((level) => level !== label);
  const other = others[0] ?? `not ${label}`;
  const given = data.answers?.[`${column} == ${label}`];
  const rest = `${column} ≠ ${label}`;
  const brief = briefly(column, label);
  return {
    column,
    answer: label,
    test: `${rName(column)} == ${rText(label)}`,
    plain: withColumn(column, label),
    words: given ?? [others.length === 1 ? briefly(column, other) : brief === label ? `not ${label}` : rest, brief],
    named: given ?? [others.length === 1 ? withColumn(column, other) : rest, withColumn(column, label)],
    cells: [{ [column]: other }, { [column]: label }],
  };
}

/** 1 for each row that answers yes, 0 for no, NaN where the column is missing. */
export function answersTo({ column, answer }: BinaryTarget, table: Table): Float64Array {
  const { values } = columnOf(table, column);
  if (values instanceof Float64Array)
    return values.map((value) => (Number.isNaN(value) ? value : Number(value >= Number(answer))));
  return asNumbers(values, (label) => (label === null ? null : Number(label === answer)));
}

/** Without an answer, a number is cut at its median and the last label is the yes. */
export async function askOf(
  engine: Remote,
  data: Data,
  column: string,
  answer: number | string | null,
): Promise<BinaryTarget> {
  if (answer !== null && isNumeric(columnOf(data.original, column)) === (typeof answer === "number")) {
    return questionOf(data, column, answer);
  }
  const [summary] = await engine.summarize(pick(data.original, column));
  const spread = summary?.spread;
  if (!spread) return questionOf(data, column, summary?.levels.at(-1) ?? "");
  if (summary.distinct === 2) return questionOf(data, column, spread.greatest);
  return questionOf(data, column, spread.median > spread.least ? spread.median : spread.mean);
}

/** The controls that choose a question's column, and which of its values count as yes. */
export function questionFields<D extends Declarations>(
  lab: Context<D>,
  column: keyof D & string,
  answer: keyof D & string,
  asked: BinaryTarget | undefined,
): Field[] {
  const set = (changes: Record<string, unknown>): void => lab.set(changes as Partial<ValuesOf<D>>);
  const name = lab.options[column] as string;
  const value =
    (lab.options[answer] as BinaryTarget["answer"] | null) ?? (asked?.column === name ? asked.answer : undefined);
  const { values } = columnOf(lab.data.original, name);
  const common = { id: answer, half: true, set: (chosen: BinaryTarget["answer"]) => set({ [answer]: chosen }) };
  return [
    lab.field(column, { set: (chosen: string) => set({ [column]: chosen, [answer]: null }) }),
    values instanceof Float64Array
      ? { ...common, kind: "number", label: "is at least", value: Number(value) }
      : {
          ...common,
          kind: "choice",
          menu: true,
          label: "is",
          choices: choicesOf(levelsIn(lab.data, name)),
          value: String(value),
        },
  ];
}
