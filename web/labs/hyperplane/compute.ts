import { at } from "../../core/lists.ts";
import type { Cells } from "../../data/edits.ts";
import { ChalklineError, unlessRefused } from "../../data/error.ts";
import { isGenerated } from "../../data/sources.ts";
import { columnOf, pick, type Table } from "../../data/table.ts";
import type { Projection } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Data } from "../../lab/lab.ts";
import { extent, padded } from "../../plot/span.ts";
import { askOf, type BinaryTarget } from "../kit/controls/binary-target.ts";
import { thetaOf } from "../kit/fits.ts";
import { labelsFrom } from "../kit/plots/classes.ts";
import { type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Plane, planeOf, toShape, withDomains } from "../kit/plots/plane.ts";
import { requireDifferent } from "../kit/plots/points.ts";
import type { LabInputs } from "./options.ts";

export interface Result {
  features: string[];
  question: BinaryTarget;
  /** With the features standardised, unless it is generated data, which needs none. */
  data: Data;
  /** Turns standardised cells back into the data's own units. */
  restore(cells: Cells): Cells;
  plane: Plane;
  theta: number[];
  fit: Fit;
  /** Θᵀx for every row. */
  scores: Float64Array;
  map: ModelMap | undefined;
  probe: number[];
  probed: Projection;
  origin: Projection;
  /** The logistic fit's θ, scaled to a length that is easy to drag. */
  suggestion: number[];
  separable: boolean;
}

export const featureCount = ({ options }: LabInputs): number => ({ one: 1, two: 2, three: 3 })[options.m];

export const allTheta = ({ options }: Pick<LabInputs, "options">): number[] => options.theta ?? [-0.6, 1.5, 0.2, 0.4];

export const wholeProbe = ({ options }: Pick<LabInputs, "options">): number[] => options.probe ?? [2, 1.4, 0.5];

/** Perpendicular only looks it when both axes have the same units, and θ₀ needs the origin in view. */
async function standardised(
  engine: Remote,
  data: Data,
  features: string[],
  target: string,
): Promise<Pick<Result, "data" | "restore">> {
  if (isGenerated(data.source.name) || data.drawing) return { data, restore: (cells) => cells };
  const summaries = await engine.summarize(pick(data.original, ...features));
  const scales = new Map(summaries.map(({ name, spread }) => [name, { mean: spread?.mean ?? 0, sd: spread?.sd || 1 }]));
  const scaled = async (table: Table): Promise<Table> => {
    const columns = [...scales].map(async ([name, { mean, sd }]) => ({
      name,
      values: await engine.evaluateColumn(pick(table, name), `(${rName(name)} - (${mean})) / ${sd}`),
    }));
    return { columns: [...(await Promise.all(columns)), ...pick(table, target, data.namedBy ?? target).columns] };
  };
  const [table, original, atRest] = await Promise.all([scaled(data.table), scaled(data.original), scaled(data.atRest)]);
  const restored = ([name, cell]: [string, Cells[string]]) => {
    const scale = scales.get(name);
    return [name, scale && typeof cell === "number" ? Number((scale.mean + scale.sd * cell).toPrecision(5)) : cell];
  };
  return {
    data: {
      ...data,
      table,
      original,
      atRest,
      units: Object.fromEntries(features.map((name) => [name, "standardised"])),
    },
    restore: (cells) => Object.fromEntries(Object.entries(cells).map(restored)),
  };
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { x, y, z, target, answer } = inputs.options;
  const m = featureCount(inputs);
  const features = [x, y, z].slice(0, m);
  if (features.includes(""))
    throw new ChalklineError(
      "option",
      "This data set has only two features. Choose another, such as Blobs, for a plane.",
    );
  requireDifferent(...features, target);
  const [question, { data, restore }] = await Promise.all([
    askOf(engine, inputs.data, target, answer),
    standardised(engine, inputs.data, features, target),
  ]);
  const tight = planeOf(data, { x, y: features[1] ?? "", target }, labelsFrom(data, question));
  const withOrigin = (span: readonly number[]) => extent(span, padded([-1.5, 1.5]));
  const roomy = withDomains(
    tight,
    withOrigin(tight.across.axis.domain),
    m > 1 ? withOrigin(tight.up.axis.domain) : tight.up.axis.domain,
  );
  const plane = m > 1 ? toShape(roomy, 1, 1.5) : roomy;

  const table = { columns: [...features, target].map((name) => columnOf(data.table, name)) };
  const formula = `${plane.response} ~ ${features.map(rName).join(" + ")}`;
  const [theta, probe] = [allTheta(inputs).slice(0, m + 1), wholeProbe(inputs).slice(0, m)];
  const project = (coefficients: ArrayLike<number>, point: number[]) =>
    engine.project(Float64Array.from(coefficients), Float64Array.from(point));
  const zero = probe.map(() => 0);
  const [fit, best, probed, origin] = await Promise.all([
    engine.fit(table, { model: "logistic", formula, solver: "given", theta }),
    // Whether it can be done is asked again only once a drag has ended.
    engine.fit(pick(data.atRest, ...features, target), { model: "logistic", formula }),
    project(theta, probe),
    project(theta, zero),
  ]);
  const [{ logOdds }, map, length] = await Promise.all([
    engine.predict(fit, table),
    m < 3 ? mapOf(engine, plane, fit, { rough: true }) : undefined,
    unlessRefused(project(thetaOf(best), zero)).then((projected) => projected?.norm ?? 1),
  ]);
  const suggestion = theta.map((_, j) => Number(((1.5 * at(thetaOf(best), j)) / length).toFixed(3)));
  const separable = best.status === "separated" && best.cases.mistakes.length === 0;
  return {
    features,
    question,
    data,
    restore,
    plane,
    theta,
    fit,
    scores: logOdds as Float64Array,
    map,
    probe,
    probed,
    origin,
    suggestion,
    separable,
  };
}
