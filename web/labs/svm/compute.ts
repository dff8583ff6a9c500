import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { gather, pick, type Table } from "../../data/table.ts";
import type { MarginLosses, Spec, Street, SvmReport } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Progress } from "../../engine/host.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { along, evenlySpaced, tidy } from "../../plot/span.ts";
import { askOf, type BinaryTarget } from "../kit/controls/binary-target.ts";
import { atMost } from "../kit/data/sample.ts";
import { labelsFrom } from "../kit/plots/classes.ts";
import { detailFor, type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Plane, planeOf, toShape } from "../kit/plots/plane.ts";
import { validatedErrors } from "../kit/studies.ts";
import type { LabInputs } from "./options.ts";

export interface Result {
  question: BinaryTarget;
  plane: Plane;
  /** Units of x₂ that are drawn as long as one of x₁, so that a right angle looks like one. */
  aspect: number;
  spec: Extract<Spec, { model: "svm" }>;
  fit: Fit;
  report: SvmReport;
  map: ModelMap;
  /** The fitted rows, and each one's y·f. */
  points: [x: Float64Array, y: Float64Array];
  margins: Float64Array;
  losses: MarginLosses;
  /** What a length of 1 is in each feature. */
  units: Float64Array;
  line: number[];
  street: Street | undefined;
  /** The third feature: its rule, and each fitted row's value. */
  lift: { rule: string; values: Float64Array } | undefined;
}

export const lossPlaces = evenlySpaced([-3, 4], 141);

function restingLine({ across, up }: Plane): number[] {
  const place = ({ axis: { domain } }: Plane["up"], share: number): number => tidy(along(domain, share), domain);
  return [place(across, 0.35), place(up, 0.8), place(across, 0.65), place(up, 0.2)];
}

/** The squared distance from the middle of the data, in round numbers. */
async function liftRule(engine: Remote, { data, options }: LabInputs, plane: Plane): Promise<string> {
  const summaries = await engine.summarize(pick(data.original, ...plane.features));
  const squares = summaries.map(({ name, spread }) => {
    const [mean, sd] = [spread?.mean ?? 0, spread?.sd || 1];
    const centre = Number(mean.toFixed(Math.min(100, Math.max(0, -Math.floor(Math.log10(sd * 2))))));
    const gap = centre === 0 ? rName(name) : `(${rName(name)} - ${centre})`;
    return options.standardize ? `(${gap} / ${Number(sd.toPrecision(2))})^2` : `${gap}^2`;
  });
  return squares.join(" + ");
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const { view, cost, kernel, gamma, degree, standardize } = options;
  const question = await askOf(engine, data, options.target, options.answer);
  const natural = planeOf(data, options, labelsFrom(data, question));
  const [first, second] = standardize ? await engine.summarize(pick(data.original, options.x, options.y)) : [];
  const aspect = (second?.spread?.sd || 1) / (first?.spread?.sd || 1);
  const plane = toShape(natural, aspect, view === "lift" ? 1.2 : 1.45);
  const rule = view === "lift" && (await liftRule(engine, inputs, plane));
  const spec: Result["spec"] = {
    model: "svm",
    formula: rule ? `${plane.formula} + I(${rule})` : plane.formula,
    ...{ cost, standardize, kernel: "linear" },
    ...(view === "kernels" && kernel !== "linear" && { kernel, gamma, degree }),
  };
  const fit = await engine.fit(plane.table, spec);
  const { rows, observed, fitted } = fit.cases;
  const points: Result["points"] = [gather(plane.across.values, rows), gather(plane.up.values, rows)];
  const spreads = fit.predictor.svm?.scaling.spread;
  const units = spreads?.length === 2 ? spreads : Float64Array.of(1, 1);
  const line = options.line ?? restingLine(plane);
  const [a = 0, b = 0, c = 0, d = 0] = line;
  return {
    ...{ question, plane, aspect, spec, fit, points, units, line },
    report: fit.svm as SvmReport,
    map: await mapOf(engine, plane, fit, detailFor(data)),
    margins: fitted.map((margin, i) => (at(observed, i) === 1 ? margin : -margin)),
    losses: await engine.marginLosses(lossPlaces),
    street: await unlessRefused(engine.streetOf(points, observed, Float64Array.of(a * d - b * c, b - d, c - a), units)),
    lift: rule ? { rule, values: gather(await engine.evaluateColumn(plane.table, rule), rows) } : undefined,
  };
}

export interface SlowRequest {
  table: Table;
  /** Without its cost and γ. */
  spec: Result["spec"];
}

export const slowRequestOf = ({ plane, spec: { formula, standardize = true } }: Result): SlowRequest => ({
  table: plane.table,
  spec: { model: "svm", formula, standardize },
});

export const tried = { costs: [0.01, 0.1, 1, 10, 100, 1000], gammas: [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100] };

export const mostSlowRows = 300;

export interface Trial {
  cost: number;
  gamma: number;
  error: number;
}

export async function study(engine: Remote, { table: all, spec }: SlowRequest, onProgress: Progress): Promise<Trial[]> {
  const table = await atMost(engine, all, mostSlowRows);
  const pairs = tried.gammas.flatMap((gamma) => tried.costs.map((cost) => ({ cost, gamma })));
  const errors = await validatedErrors(
    engine,
    table,
    pairs.map((pair) => ({ ...spec, ...pair })),
    onProgress,
    5,
  );
  return pairs.map((pair, i) => ({ ...pair, error: errors[i] ?? Number.NaN }));
}
