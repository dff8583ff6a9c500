import { at } from "../../core/lists.ts";
import { ChalklineError, unlessRefused } from "../../data/error.ts";
import { pick, type Table, tableOf } from "../../data/table.ts";
import type { Coefficient, OddsEffect, OddsTable } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Fit, Prediction } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { ExportedModel } from "../../export/model.ts";
import { along, evenlySpaced, width } from "../../plot/span.ts";
import { withColumn } from "../../text/labels.ts";
import { askOf, type BinaryTarget } from "../kit/controls/binary-target.ts";
import { requireDifferent, spanOf } from "../kit/plots/points.ts";
import type { LabInputs } from "./options.ts";

export const largestCount = 250_000;

/** The two questions, and their answers' names after any swap: baseline first, and event second. */
interface Sides {
  group: BinaryTarget;
  event: BinaryTarget;
  groups: string[];
  outcomes: string[];
  /** For export. */
  models: ExportedModel[];
}

/** A table with nobody in one of its groups, as it may be while counts are being typed. */
export interface CountsResult extends Sides {
  view: "counts";
  /** In the data's order, before any swap. */
  stored: number[];
  /** Where each cell of the table as shown is among `stored`. */
  order: number[];
  dropped: number;
}

export interface TableResult extends Omit<CountsResult, "view"> {
  view: "table";
  odds: OddsTable;
  /** Nothing if only one outcome occurs. */
  fit: Fit | undefined;
  /** e^θ₀ and e^θ₁. */
  effects: OddsEffect[];
}

export interface AdjustedResult extends Sides {
  view: "adjusted";
  crude: OddsTable;
  /** No odds where one of the groups is absent. */
  strata: { name: string; odds: OddsTable | undefined }[];
  fits: [crude: Fit, adjusted: Fit];
  effects: OddsEffect[];
}

export interface NumericResult extends Sides {
  view: "numeric";
  fit: Fit;
  grid: Float64Array;
  curve: Prediction;
  units: number;
  /** The probe, and three rises of `units` beyond it. */
  stairs: Float64Array;
  onStairs: Prediction;
  effect: OddsEffect;
}

export interface ModelResult extends Sides {
  view: "model";
  fit: Fit;
  effects: OddsEffect[];
  /** Of each category among the features. */
  baselines: string[];
  /** What each coefficient but the intercept multiplies. */
  columns: { feature: string; name: string }[];
}

export type Result = CountsResult | TableResult | AdjustedResult | NumericResult | ModelResult;

const shownAs = (name: string, table: Table, { predictor }: Fit, { outcomes }: Sides): ExportedModel => ({
  name,
  table,
  classNames: outcomes,
  spec: { model: "logistic", formula: predictor.recipe.formula },
});

const asked = ({ test }: BinaryTarget, swapped: boolean): string => (swapped ? `I(!(${test}))` : `I(${test})`);

const effectOf = (engine: Remote, fit: Fit, j: number, units = 1): Promise<OddsEffect> =>
  engine.oddsEffect(fit.coefficients[j] as Coefficient, units);

/** One row for each person that the table counts. */
function rowsOf(counts: number[]): Table {
  const total = counts.reduce((sum, count) => sum + count);
  const [group, event] = [new Float64Array(total), new Float64Array(total)];
  let start = 0;
  for (const [cell, count] of counts.entries()) {
    group.fill(Math.floor(cell / 2), start, start + count);
    event.fill(cell % 2, start, start + count);
    start += count;
  }
  return tableOf(["group", group], ["event", event]);
}

async function cellsOf(
  engine: Remote,
  { options, data }: LabInputs,
  sides: Sides,
): Promise<Pick<TableResult, "stored" | "order" | "dropped">> {
  const table = pick(data.table, options.group, options.target);
  const { counts, dropped } = await engine.crossTable(
    table,
    `${asked(sides.event, false)} ~ ${asked(sides.group, false)}`,
  );
  const order = [0, 1, 2, 3].map((cell) => cell ^ (options.swapBaseline ? 2 : 0) ^ (options.swapEvent ? 1 : 0));
  return { stored: options.counts ?? [...counts], order, dropped };
}

async function computeTable(engine: Remote, inputs: LabInputs, sides: Sides): Promise<TableResult | CountsResult> {
  const cells = await cellsOf(engine, inputs, sides);
  const counts = cells.order.map((cell) => at(cells.stored, cell));
  if (inputs.options.counts?.some((count) => count > largestCount)) {
    throw new ChalklineError("limit", `A count may be ${largestCount.toLocaleString("en")} at most.`);
  }
  if (inputs.options.counts && [0, 2].some((cell) => at(counts, cell) === 0 && at(counts, cell + 1) === 0))
    return { view: "counts", ...sides, ...cells };
  const odds = await engine.oddsTable(Float64Array.from(counts), inputs.options.corrected && counts.includes(0));
  const rows = rowsOf(counts);
  const bothOutcomes = [0, 1].every((outcome) => at(counts, outcome) + at(counts, outcome + 2) > 0);
  const fit = bothOutcomes ? await engine.fit(rows, { model: "logistic", formula: "event ~ group" }) : undefined;
  const effects = fit?.status === "ok" ? await Promise.all([0, 1].map((j) => effectOf(engine, fit, j))) : [];
  return {
    view: "table",
    ...sides,
    ...cells,
    odds,
    fit,
    effects,
    models: fit ? [shownAs("The table as a logistic model", rows, fit, sides)] : [],
  };
}

async function computeAdjusted(engine: Remote, { options, data }: LabInputs, sides: Sides): Promise<AdjustedResult> {
  const table = pick(data.table, options.group, options.target, options.stratum);
  const pair = `${asked(sides.event, options.swapEvent)} ~ ${asked(sides.group, options.swapBaseline)}`;
  const stratum = `factor(${rName(options.stratum)})`;
  const [crossed, ...fits] = await Promise.all([
    engine.crossTable(table, `${pair} + ${stratum}`),
    // Subtracting the stratum, not leaving it out, keeps both fits on the same rows.
    engine.fit(table, { model: "logistic", formula: `${pair} - ${stratum}` }),
    engine.fit(table, { model: "logistic", formula: `${pair} + ${stratum}` }),
  ]);
  const [crude, strata, effects] = await Promise.all([
    engine.oddsTable(crossed.counts, false),
    Promise.all(
      crossed.strata.map(async ({ name, counts }) => ({
        name,
        odds: await unlessRefused(engine.oddsTable(counts, false)),
      })),
    ),
    Promise.all(fits.map((fit) => effectOf(engine, fit, 1))),
  ]);
  return {
    view: "adjusted",
    ...sides,
    crude,
    strata,
    fits,
    effects,
    models: [shownAs("The adjusted model", table, fits[1], sides), shownAs("The crude model", table, fits[0], sides)],
  };
}

async function computeNumeric(engine: Remote, { options, data }: LabInputs, sides: Sides): Promise<NumericResult> {
  const { feature, target } = options;
  const formula = `${asked(sides.event, options.swapEvent)} ~ ${rName(feature)}`;
  const fit = await engine.fit(pick(data.table, feature, target), { model: "logistic", formula });
  const span = spanOf(data, feature);
  const unit = 10 ** Math.round(Math.log10(width(span) / 10));
  const units = options.units ?? unit;
  const probe = options.probe ?? Math.round(along(span, 0.55) / unit) * unit;
  const stairs = Float64Array.of(0, 1, 2, 3).map((k) => Number((probe + k * units).toPrecision(12)));
  const grid = evenlySpaced(span, 160);
  const [curve, onStairs, effect] = await Promise.all([
    engine.predict(fit, tableOf([feature, grid])),
    engine.predict(fit, tableOf([feature, stairs])),
    effectOf(engine, fit, 1, units),
  ]);
  return {
    view: "numeric",
    ...sides,
    fit,
    grid,
    curve,
    units,
    stairs,
    onStairs,
    effect,
    models: [shownAs("The logistic model", pick(data.table, feature, target), fit, sides)],
  };
}

async function computeModel(engine: Remote, { options, data }: LabInputs, sides: Sides): Promise<ModelResult> {
  const { features, target } = options;
  const table = pick(data.table, target, ...features);
  const fit = await engine.fit(table, {
    model: "logistic",
    formula: `${asked(sides.event, options.swapEvent)} ~ ${features.map(rName).join(" + ") || "1"}`,
  });
  const effects = await Promise.all(fit.coefficients.map((_, j) => effectOf(engine, fit, j)));
  const levelsAt = (j: number): string[] => fit.predictor.recipe.codings[j + 1]?.levels ?? [];
  const baselines = features.flatMap((name, j) =>
    levelsAt(j)
      .slice(0, 1)
      .map((level) => `${name} is ${level}`),
  );
  const columns = features.flatMap((feature, j) =>
    (levelsAt(j).length > 0
      ? levelsAt(j)
          .slice(1)
          .map((level) => withColumn(feature, level))
      : [feature]
    ).map((name) => ({ feature, name })),
  );
  return {
    view: "model",
    ...sides,
    fit,
    effects,
    baselines,
    columns,
    models: [shownAs("The logistic model", table, fit, sides)],
  };
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { options, data } = inputs;
  const others = {
    table: [options.group],
    adjusted: [options.group, options.stratum],
    numeric: [options.feature],
    model: options.features,
  };
  if (others[options.view].includes(""))
    throw new ChalklineError(
      "table",
      `This view needs one more column of ${options.view === "numeric" ? "numbers" : "categories"} than the data has. Choose another view.`,
    );
  requireDifferent(options.target, ...others[options.view]);
  const [group, event] = await Promise.all([
    askOf(engine, data, options.group, options.groupAnswer),
    askOf(engine, data, options.target, options.answer),
  ]);
  const inOrder = ({ named }: BinaryTarget, from: number, swapped: boolean): string[] => {
    const names = named.map((name, k) => (options.view === "table" && options.names[from + k]?.trim()) || name);
    return swapped ? names.toReversed() : names;
  };
  const sides = {
    group,
    event,
    groups: inOrder(group, 0, options.swapBaseline),
    outcomes: inOrder(event, 2, options.swapEvent),
    models: [],
  };
  return { table: computeTable, adjusted: computeAdjusted, numeric: computeNumeric, model: computeModel }[options.view](
    engine,
    inputs,
    sides,
  );
}
