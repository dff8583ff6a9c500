// New rows, made ready for a model as the training rows were.
import { ChalklineError } from "../../data/error.ts";
import { type Column, columnOf, isNumeric, pick, type Table } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { withCategories, withDerived } from "../../lab/derived.ts";
import { type Analysis, ancestorsOf } from "../analysis.ts";
import { chosenIn, columnsFor, type Job, specOf } from "../assessment.ts";

/** A gap is "". */
export type Case = Record<string, number | string>;

/** Each column's median, or its commonest label. */
export async function typicalCase(engine: Remote, analysis: Analysis, table: Table, names: string[]): Promise<Case> {
  const summaries = await analysis.figures.answer(["typical", names], () => engine.summarize(pick(table, ...names)));
  return Object.fromEntries(
    summaries.map(({ name, spread, levels, counts }) => [
      name,
      spread?.median ?? levels[counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0))] ?? 0,
    ]),
  );
}

/** The position in the table of the row with this number, if there is one. */
export function positionOf({ data }: Analysis, row: number | null): number | undefined {
  const position = row === null ? -1 : data.ids.indexOf(row - 1);
  return position < 0 ? undefined : position;
}

export const caseAt = ({ data }: Analysis, position: number, names: string[]): Case =>
  Object.fromEntries(
    names.map((name) => {
      const value = columnOf(data.table, name).values[position] ?? "";
      return [name, Number.isNaN(value) ? "" : value];
    }),
  );

const readBy = (job: Job): string[] =>
  ancestorsOf(
    job.analysis.data,
    columnsFor(job.analysis, specOf(job, chosenIn(job))).filter((name) => name !== job.analysis.target),
  );

/** The columns that a new row must have: those that the model reads, or that they were derived from. */
export function neededBy(job: Job): string[] {
  const { table, setup } = job.analysis.data;
  const read = readBy(job);
  return table.columns
    .map(({ name }) => name)
    .filter((name) => read.includes(name) && !setup?.derived?.some((each) => each.name === name));
}

/** `rows` has the needed columns, with codes as numbers. */
export async function readied(engine: Remote, job: Job, rows: Table): Promise<Table> {
  const { setup = {} } = job.analysis.data;
  const { table, faults } = await withDerived(
    engine,
    rows,
    setup.derived?.filter(({ name }) => readBy(job).includes(name)),
  );
  for (const [name, fault] of faults) throw new ChalklineError("formula", `“${name}” cannot be derived here. ${fault}`);
  return withCategories(table, setup);
}

export function rowOf({ data }: Analysis, values: Case): Table {
  const columns = Object.entries(values).map(
    ([name, value]): Column => ({
      name,
      values: isNumeric(columnOf(data.uncoded, name))
        ? Float64Array.of(value === "" ? Number.NaN : Number(value))
        : [String(value) || null],
    }),
  );
  // A table needs a column to have a row.
  return { columns: columns.length > 0 ? columns : [{ name: "", values: Float64Array.of(0) }] };
}
