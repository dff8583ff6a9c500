import { cross, range } from "d3-array";
import { at } from "../../core/lists.ts";
import { columnOf, isNumeric, labelsOf, pick, type Table, tableOf, takeRows } from "../../data/table.ts";
import type { Coefficient, NormalEquations } from "../../engine/core.ts";
import { rName, rText } from "../../engine/formulas.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Grid } from "../../plot/grid.ts";
import { withColumn } from "../../text/labels.ts";
import { requireDifferent, spanBeside, spanOf } from "../kit/plots/points.ts";
import type { LabInputs } from "./options.ts";

/** A number, or the dummy for one level of a category. */
export interface Factor {
  feature: string;
  level?: string;
}

export interface Category {
  name: string;
  /** Those that the fitted rows have, the baseline first. */
  levels: string[];
}

export interface Result {
  fit: Fit;
  /** What each coefficient multiplies: nothing, one factor, or two. */
  columns: Factor[][];
  effects: Coefficient[];
  /** Only while they are small enough to write out. */
  equations: NormalEquations | undefined;
  numbers: string[];
  categories: Category[];
  /** The first category's dummy columns, with a row for each of its levels. */
  coding: Float64Array[] | undefined;
  /** For each level (or just once): the prediction at both ends of the one numeric feature, or the group's mean. */
  lines: Float64Array | undefined;
  surface: Grid | undefined;
  /** Where two categories interact: the pairs of their levels that some row has, as JSON. */
  pairs: Set<string> | undefined;
}

export const columnName = (factors: Factor[]): string =>
  factors.map(({ feature, level }) => (level === undefined ? feature : withColumn(feature, level))).join(" × ") ||
  "intercept";

/** The rows that have every column, and so the levels that a fit will know. */
function completeRows({ columns }: Table): number[] {
  return range(at(columns, 0).values.length).filter((row) =>
    columns.every(({ values }) => values[row] !== null && !Number.isNaN(values[row])),
  );
}

export function categoriesOf({ data, options: { features, target, baseline } }: LabInputs): Category[] {
  const names = features.filter((name) => !isNumeric(columnOf(data.table, name)));
  const rows = names.length > 0 ? completeRows(pick(data.table, target, ...features)) : [];
  return names.map((name, k) => {
    const levels = labelsOf(columnOf(takeRows(pick(data.table, name), rows), name));
    return {
      name,
      levels:
        k === 0 && baseline !== null && levels.includes(baseline)
          ? [baseline, ...levels.filter((level) => level !== baseline)]
          : levels,
    };
  });
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data } = inputs;
  const { target, features, baseline, everyDummy, interaction } = inputs.options;
  requireDifferent(target, ...features);
  const table = pick(data.table, target, ...features);
  const categories = categoriesOf(inputs);
  const numbers = features.filter((name) => !categories.some((category) => category.name === name));
  const [first] = categories;
  const base = first?.levels[0] ?? "";

  const termOf = (name: string): string =>
    name === first?.name && base === baseline ? `relevel(factor(${rName(name)}), ref = ${rText(base)})` : rName(name);
  const factorsOf = (feature: string): Factor[] =>
    categories
      .find(({ name }) => name === feature)
      ?.levels.slice(1)
      .map((level) => ({ feature, level })) ?? [{ feature }];
  const extra =
    everyDummy && first
      ? [{ term: `I(${rName(first.name)} == ${rText(base)})`, factor: { feature: first.name, level: base } }]
      : [];
  const [a, b] = interaction && features.length > 1 ? features : [];
  const terms = [
    ...features.map(termOf),
    ...extra.map(({ term }) => term),
    ...(a && b ? [`${termOf(a)}:${termOf(b)}`] : []),
  ];
  const products = a && b ? cross(factorsOf(b), factorsOf(a), (right, left) => [left, right]) : [];
  const columns = [
    [],
    ...[...features.flatMap(factorsOf), ...extra.map(({ factor }) => factor)].map((factor) => [factor]),
    ...products,
  ];
  const fit = await engine.fit(table, { model: "linear", formula: `${rName(target)} ~ ${terms.join(" + ") || "1"}` });

  const levels = first?.levels ?? [""];
  const flat = numbers.length <= 1 && categories.length <= 1 && features.length > 0;
  const ends = numbers[0] === undefined ? [0] : spanOf(data, numbers[0]);
  // One row for each level at each end. A feature that the picture leaves out only has to be present.
  const grid = (count: number): Table =>
    tableOf(
      ...numbers.map((name): [string, Float64Array] => [
        name,
        Float64Array.from(levels.flatMap(() => ends.slice(0, count))),
      ]),
      ...categories.map((each): [string, string[]] => [
        each.name,
        levels.flatMap((level) => ends.slice(0, count).map(() => (each === first ? level : at(each.levels, 0)))),
      ]),
    );
  const [x, y] =
    numbers.length === 2 && !first
      ? numbers.map((column) => ({ column, span: spanBeside(data, column, [...numbers, target]) }))
      : [];
  const axis = ({ column, span }: NonNullable<typeof x>) => ({ column, from: span[0], to: span[1], cells: 13 });
  const [equations, effects, coding, lines, map] = await Promise.all([
    columns.length <= 6 ? engine.normalEquations(table, fit.predictor.recipe.formula) : undefined,
    engine.standardEffects(table, fit.predictor.recipe, fit.coefficients),
    first && engine.weightedColumns(grid(1), fit.predictor.recipe, new Float64Array(columns.length).fill(1)),
    flat ? engine.predict(fit, grid(2)) : undefined,
    x && y && engine.map(fit, { x: axis(x), y: axis(y) }),
  ]);
  const surface = x && y && map?.values && { x: x.span, y: y.span, columns: 13, rows: 13, values: map.values };
  const [left, right] = a && b && !numbers.includes(a) && !numbers.includes(b) ? pick(table, a, b).columns : [];
  const pairs =
    left &&
    right &&
    new Set(Array.from(fit.cases.rows, (row) => JSON.stringify([left.values[row], right.values[row]])));
  return { fit, columns, effects, equations, numbers, categories, coding, lines: lines?.values, surface, pairs };
}
