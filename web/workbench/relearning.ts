// A derived column whose rule learns from the rows, as x > median(x) does, learns from the training rows alone.
import { attempt, isFault } from "../data/error.ts";
import type { Derived } from "../data/setup.ts";
import { type Column, type Table, takeRows } from "../data/table.ts";
import { namesIn, renamed, rName } from "../engine/formulas.ts";
import type { Remote } from "../engine/remote.ts";
import { columnsFor, withCategories, withDerived } from "../lab/derived.ts";
import type { Data } from "../lab/lab.ts";

/** Those that no point has been dragged in. */
export const followingRules = ({ setup, edits, faults }: Data): Derived[] =>
  setup?.derived?.filter(
    ({ name }) => !faults.has(name) && !Object.values(edits.cells).some((cells) => Object.hasOwn(cells, name)),
  ) ?? [];

/** The columns that learn, and those that are made from them. The `fixed` ones stay as they were made. */
export function learningIn(data: Data, fixed: string[]): Derived[] {
  const found: Derived[] = [];
  for (const each of followingRules(data)) {
    const follows = each.learns || found.some(({ name }) => namesIn(each.rule).includes(name));
    if (follows && !fixed.includes(each.name)) found.push(each);
  }
  return found;
}

/** The data with the `learning` columns worked out again, from what the rows at `positions` hold. */
export async function learnedOn(engine: Remote, data: Data, learning: Derived[], positions: number[]): Promise<Data> {
  if (learning.length === 0) return data;
  const [rules, faults] = [new Map<string, string>(), new Map(data.faults)];
  let { uncoded } = data;
  for (const each of learning) {
    const { name, learns = each.rule } = each;
    const others = { columns: uncoded.columns.filter((column) => column.name !== name) };
    const rule = await attempt(engine.frozenRule(takeRows(columnsFor(others, learns), positions), learns));
    // With no rule the column is left empty.
    const made = await withDerived(engine, others, [{ ...each, rule: isFault(rule) ? "" : rule }]);
    const fault = isFault(rule) ? rule.fault : made.faults.get(name);
    if (fault) faults.set(name, fault);
    if (!isFault(rule)) rules.set(name, rule);
    const fresh = made.table.columns.at(-1) as Column;
    uncoded = { columns: uncoded.columns.map((column) => (column.name === name ? fresh : column)) };
  }
  const derived = data.setup?.derived?.map((each) => ({ ...each, rule: rules.get(each.name) ?? each.rule })) ?? [];
  const setup = { ...data.setup, derived };
  return { ...data, setup, uncoded, faults, table: withCategories(uncoded, setup) };
}

/** The columns called `wanted`, with the rules and the `sources` by which the engine works them out again in each fold. */
export function withRules(
  { uncoded, table, setup }: Data,
  learning: Derived[],
  wanted: string[],
  sources: string[],
): Table {
  // A rule reads a category's codes as numbers, so those go under another name.
  const asNumbers = (name: string): string => (setup?.categories?.includes(name) ? `${name} (its codes)` : name);
  const columns = uncoded.columns.flatMap((column, j): Column[] => {
    const { name } = column;
    if (!sources.includes(name)) return [];
    const own = learning.find((each) => each.name === name);
    const source = {
      ...column,
      name: asNumbers(name),
      ...(own && { rule: renamed(own.learns ?? own.rule, asNumbers) }),
    };
    if (source.name === name || !wanted.includes(name)) return [source];
    return [source, { ...(table.columns[j] as Column), ...(own && { rule: `factor(${rName(source.name)})` }) }];
  });
  return { columns };
}
