import { cross } from "d3-array";
import { at } from "../../core/lists.ts";
import type { About } from "../../lab/lab.ts";
import { withColumn } from "../../text/labels.ts";
import { figure } from "../../text/numbers.ts";
import { type Prose, prose } from "../../text/rich.ts";
import { type Category, columnName, type Factor, type Result } from "./compute.ts";

export const about: About = {
  title: "Multiple regression",
  chapter: "Regression",
  terms:
    "dummy variable, one-hot encoding, category, baseline, interaction, p-value, standard error, confidence interval, collinearity",
  summary: "Read a coefficient table, with dummy variables and interactions.",
  tryThis: "Switch features on and off, and watch what happens to the other coefficients.",
  mainControls: ["features"],
};

export const amount = (value: number): string => figure(value, 3, 2);

const baselineOf = ({ categories }: Result, feature: string): string =>
  categories.find(({ name }) => name === feature)?.levels[0] ?? "";

/** The pair of groups that a coefficient of two interacting categories compares, and that no row belongs to. */
function emptyPair(result: Result, factors: Factor[], interacting: string[]): string | undefined {
  if (!result.pairs || !factors.every(({ feature }) => interacting.includes(feature))) return undefined;
  const [left = [], right = []] = interacting.map((name) => [
    ...factors.flatMap(({ feature, level }) => (feature === name && level !== undefined ? level : [])),
    baselineOf(result, name),
  ]);
  const empty = cross(left, right).find((pair) => !result.pairs?.has(JSON.stringify(pair)));
  return empty?.map((level, k) => withColumn(at(interacting, k), level)).join(" and ");
}

/** One coefficient put into words. */
export function sentence(result: Result, j: number, target: string): string {
  const { columns, fit, numbers, categories } = result;
  const { estimate } = at(fit.coefficients, j);
  const factors = at(columns, j);
  const [factor, partner] = factors;
  const all = [...categories.map(({ name }) => name), ...numbers];
  const interacting = columns.find(({ length }) => length === 2)?.map(({ feature }) => feature) ?? [];
  const empty = emptyPair(result, factors, interacting);
  if (Number.isNaN(estimate))
    return `${columnName(factors)} is left out: ${empty ? `no row has ${empty}` : "the earlier columns already say all that it could"}.`;
  if (empty)
    return `No row has ${empty}, so ${amount(estimate)} describes no real group by itself: it only helps the other coefficients to add up.`;
  const where = (features: string[]): string =>
    features.map((name) => `${name} is ${numbers.includes(name) ? 0 : baselineOf(result, name)}`).join(" and ");
  if (!factor) {
    if (all.length === 0) return `The mean of ${target} is ${amount(estimate)}.`;
    return `Where ${all.length > 3 ? "every number is 0 and every category at its baseline" : where(all)}, ${target} is predicted to be ${amount(estimate)}.`;
  }
  const size = `${amount(Math.abs(estimate))} ${estimate < 0 ? "lower" : "higher"}`;
  const step = ({ feature, level }: Factor): string =>
    level === undefined
      ? `one more unit of ${feature}`
      : `${withColumn(feature, level)} rather than ${baselineOf(result, feature)}`;
  const other = interacting.includes(factor.feature) ? interacting.find((name) => name !== factor.feature) : undefined;
  const hasOthers = all.length > (other ? 2 : 1);
  if (partner)
    return `${hasOthers ? "Holding the others fixed, the" : "The"} effect on ${target} of ${step(factor)} is ${size} for ${step(partner)}.`;
  const alone = hasOthers ? "Holding the others fixed" : "On average";
  const condition = other ? `Where ${where([other])}${hasOthers ? ", and holding the others fixed" : ""}` : alone;
  return `${condition}, ${target} is ${size} for ${step(factor)}.`;
}

export const coding = ({ name, levels }: Category): Prose =>
  prose`A model needs numbers, so ${name}, with its ${levels.length} values, becomes ${levels.length - 1} **dummy** ${levels.length === 2 ? "column" : "columns"} of 0 and 1.
    The **baseline**, ${at(levels, 0)}, is the row of all zeros, and each coefficient is a difference from it. Another baseline changes the
    coefficients but not one prediction.`;

export const trap = (result: Result): Prose =>
  prose`**One dummy too many.** The ${result.categories[0]?.levels.length ?? 0} dummies add up to 1 in every row, and that is the intercept’s column. Any amount could be moved
    between them and the intercept, so there is no single answer, and the last one is left out.`;

export const lines = (interacting: boolean): string =>
  interacting
    ? "With the interaction each group has its own slope as well as its own intercept."
    : "A dummy only shifts the line, so the groups’ lines are parallel. Let the features interact to give each its own slope.";

export const normalEquations = (columns: string[]): Prose =>
  prose`However many features there are, the best coefficients solve $X^{\top}X\,\Theta = X^{\top}y$. The matrix $X$ has a row for
    each row of the data, and a column for each coefficient: ${columns.join(", ")}.`;

export const tooWide = "With six coefficients or fewer, they are written out here.";

export const singular = prose`Here $X^{\top}X$ has no inverse, because one column of $X$ can be made from the others.`;
