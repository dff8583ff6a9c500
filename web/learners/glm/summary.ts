// R's summary() of a linear or logistic model, and its arithmetic for one row.
import { range, sort, sum } from "d3-array";
import { at } from "../../core/lists.ts";
import { isNumeric, labelsOf, type Table, tableOf } from "../../data/table.ts";
import type { Fit, Metrics } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import { slider } from "../../scene/options.ts";
import { figure, figuresApart, grouped, pValue, short } from "../../text/numbers.ts";
import { type Block, present, type Section, type Some, type TextTable } from "../../view/blocks.ts";
import type { Setting } from "../learner.ts";
import type { Glm } from "./scripts.ts";

export const coefficientTable = ({ coefficients, classes }: Fit): TextTable => ({
  caption: "Coefficients",
  head: ["Term", "Estimate", "Std. error", classes.length === 0 ? "t" : "z", "p", "95 % interval"],
  rows: coefficients.map(({ term, estimate, se, statistic, p, lower, upper, separated }, j) => ({
    term: `theta${j}`,
    cells: [
      term,
      Number.isNaN(estimate) ? "redundant" : separated ? "separated" : figure(estimate, 4, 3),
      figure(se, 3),
      figure(statistic, 3),
      pValue(p),
      Number.isNaN(se) ? "–" : figuresApart([lower, upper], 3).join(" to "),
    ],
  })),
});

export const ridge: Setting<"linear" | "logistic"> = {
  name: "ridge",
  option: { ...slider("Ridge penalty λ", 0, { min: 0, max: 1e300 }), control: { kind: "number", min: 0 } },
  sweep: () => [1e-4, 1e-3, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 100],
};

function wholeFit(n: number, m: Metrics): [string, string | false][] {
  const on = (value: number | undefined, df: number | undefined): string | false =>
    value !== undefined && `${figure(value, 5)}${df === undefined ? "" : ` on ${grouped(df)} df`}`;
  const plain = (value: number | undefined): string | false => value !== undefined && figure(value, 4, 2);
  return [
    ["Rows", grouped(n)],
    ["Residual standard error", on(m.sigma, m.residualDf)],
    ["R²", plain(m.r2)],
    ["Adjusted R²", plain(m.adjustedR2)],
    [
      "F",
      m.f !== undefined &&
        `${figure(m.f)} on ${grouped((m.nullDf ?? 0) - (m.residualDf ?? 0))} and ${grouped(m.residualDf ?? 0)} df`,
    ],
    ["Its p-value", m.fP !== undefined && pValue(m.fP)],
    ["Null deviance", on(m.nullDeviance, m.nullDf)],
    ["Residual deviance", on(m.deviance, m.residualDf)],
    ["AIC", m.aic !== undefined && figure(m.aic, 6)],
    ["BIC", m.bic !== undefined && figure(m.bic, 6)],
  ];
}

export async function summaryOf(
  engine: Remote,
  { fit, classifies, table }: Glm,
  coefficients = coefficientTable(fit),
): Promise<Section[]> {
  const [residuals] = classifies ? [] : await engine.summarize(tableOf(["residual", fit.cases.error]));
  const { least, lowerQuartile, median, upperQuartile, greatest } = residuals?.spread ?? {};
  const quartiles = Object.entries({
    Least: least,
    "Lower quartile": lowerQuartile,
    Median: median,
    "Upper quartile": upperQuartile,
    Greatest: greatest,
  });
  const pairs = (caption: string, rows: [string, string | false][]): Block => ({
    table: { caption, head: [], rows: rows.flatMap(([name, value]) => (value ? { cells: [name, value] } : [])) },
  });
  const event =
    fit.classes.length === 2 &&
    `Each estimate is what one more unit adds to the log-odds that “${fit.target}” is ${fit.classes[1]}.`;
  const terms = (fit.parts[0]?.coefficients ?? fit.coefficients).map(({ term }) => term);
  const baselines = table.columns.flatMap((column) => {
    const labels = isNumeric(column) || column.name === fit.target ? [] : labelsOf(column);
    const without = labels.filter((label) => !terms.includes(rName(column.name) + label));
    return without.length === 1 && labels.length > 1 ? `${column.name} = ${without[0]}` : [];
  });
  return present([
    {
      id: "coefficients",
      title: "Coefficients",
      wide: true,
      blocks: [
        !!event && { aside: event },
        { table: coefficients },
        baselines.length > 0 && {
          aside: `Each label of a category is compared with its baseline: ${baselines.join("; ")}.`,
        },
      ],
    },
    {
      id: "whole-fit",
      title: "The fit as a whole",
      blocks: [pairs("The fit as a whole", wholeFit(fit.n, fit.metrics))],
    },
    !classifies && {
      id: "residuals",
      title: "Residuals",
      blocks: [
        pairs(
          "Residuals",
          quartiles.map(([name, value]) => [name, fit.metrics.sigma === 0 ? "0" : figure(value)]),
        ),
      ],
    },
  ]);
}

const mostTerms = 12;

/** Each column's value times its coefficient, and their sum. */
export async function scoreOf(
  engine: Remote,
  { fit }: Glm,
  row: Table,
  total: [name: string, value: number | undefined],
): Promise<Some<Block>> {
  const theta = Float64Array.from(fit.coefficients, ({ estimate }) => estimate || 0);
  const [values, products] = await Promise.all(
    [theta.map(() => 1), theta].map((weights) => engine.weightedColumns(row, fit.predictor.recipe, weights)),
  );
  const adding = range(theta.length).filter((j) => values?.[j]?.[0] && theta[j]);
  const product = (j: number): number => products?.[j]?.[0] ?? 0;
  // A long table would hide its total.
  const lesser = adding.length > mostTerms + 1 ? sort(adding, (j) => -Math.abs(product(j))).slice(mostTerms) : [];
  const rows = adding
    .filter((j) => !lesser.includes(j))
    .map((j) => ({
      cells: [at(fit.coefficients, j).term, short(values?.[j]?.[0]), figure(theta[j], 4, 3), figure(product(j), 4, 3)],
    }));
  if (lesser.length > 0)
    rows.push({ cells: [`${lesser.length} smaller terms`, "", "", figure(sum(lesser, product), 4, 3)] });
  const separated = adding.filter((j) => fit.coefficients[j]?.separated).map((j) => `“${fit.coefficients[j]?.term}”`);
  return [
    {
      table: {
        caption: "The terms, added up",
        head: ["Term", "Value", "× coefficient", "= product"],
        rows: [...rows, { cells: [{ strong: total[0] }, "", "", { strong: figure(total[1], 4, 3) }] }],
      },
    },
    separated.length > 0 && {
      notice: {
        tone: "warn",
        text: `This uses ${separated[0]}${separated.length > 1 ? " and others" : ""}, with no finite estimate. Its value is only where the search stopped, so do not trust a probability that is near 0 or 1.`,
      },
    },
    adding.length < theta.length && { aside: "Terms that add 0 are left out." },
  ];
}
