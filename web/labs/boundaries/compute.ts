import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { ChalklineError } from "../../data/error.ts";
import { isGenerated } from "../../data/sources.ts";
import { columnOf, type Table, tableOf } from "../../data/table.ts";
import type { CompletedSquares } from "../../engine/core.ts";
import type { Fit, Prediction } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { ExportedModel } from "../../export/model.ts";
import type { Point } from "../../plot/geometry.ts";
import { along, width } from "../../plot/span.ts";
import { askOf, type BinaryTarget } from "../kit/controls/binary-target.ts";
import { rowOf, thetaOf } from "../kit/fits.ts";
import { labelsFrom } from "../kit/plots/classes.ts";
import { type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Plane, planeOf, probePlace, toShape } from "../kit/plots/plane.ts";
import { isDragging, spanOf } from "../kit/plots/points.ts";
import type { LabInputs } from "./options.ts";

/** The powers of x₁ and x₂ in one term. */
export type Powers = [number, number];

export interface Result {
  question: BinaryTarget;
  model: ExportedModel;
  plane: Plane;
  powers: Powers[];
  /** By Newton's method, or the whole descent. */
  fitted: Fit;
  /** With the θ that is drawn. */
  shown: Fit;
  step: number;
  map: ModelMap;
  scores: Float64Array;
  probe: Point;
  probed: Prediction;
  /** The points on the axes where the boundary is straight, when the squares are the only extra terms. */
  lifted: (CompletedSquares & { x: Float64Array; y: Float64Array }) | undefined;
}

function powersOf({ options: { squares, product, degree } }: LabInputs): Powers[] {
  const higher = range(3, degree + 1).flatMap((total) => range(total + 1).map((j): Powers => [total - j, j]));
  const second: Powers[] = [
    ...(squares || degree > 2
      ? ([
          [2, 0],
          [0, 2],
        ] as Powers[])
      : []),
    ...(product || degree > 2 ? ([[1, 1]] as Powers[]) : []),
  ];
  return [[1, 0], [0, 1], ...second, ...higher];
}

function termOf(powers: Powers): string {
  const factors = powers.flatMap((power, j) => (power === 0 ? [] : [`x${j + 1}${power > 1 ? `^${power}` : ""}`]));
  return powers[0] + powers[1] === 1 ? factors.join("") : `I(${factors.join(" * ")})`;
}

async function coefficientsAt(
  engine: Remote,
  { descent, coefficients }: Fit,
  step: number,
): Promise<number[] | undefined> {
  if (!descent) return undefined;
  const kept = [...(await engine.inDataUnits(descent.scaling, rowOf(descent.run.path.theta, step)))];
  return coefficients.map(({ estimate }) => (Number.isNaN(estimate) ? 0 : (kept.shift() as number)));
}

/** Something to start from by hand, which owes nothing to the fit: an upright line through the middle. */
function firstGuess({ data, options }: LabInputs, length: number): number[] {
  const span = spanOf({ ...data, atRest: data.original }, options.x);
  const slope = Number((4 / width(span)).toPrecision(1));
  return range(length).map((j) => [Number((-slope * along(span, 0.5)).toFixed(1)) + 0, slope][j] ?? 0);
}

async function lift(engine: Remote, table: Table, theta: Float64Array): Promise<Result["lifted"]> {
  const completed = await engine.completeSquares(theta);
  const [x, y] = await Promise.all(
    [1, 2].map((j) => engine.evaluateColumn(table, `(x${j} - (${completed.centre[j - 1]}))^2`)),
  );
  return x && y && { ...completed, x, y };
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const question = await askOf(engine, data, options.target, options.answer);
  const classes = labelsFrom(data, question);
  const natural = planeOf(data, options, classes);
  const plane = isGenerated(data.source.name) ? toShape(natural, 1, 1.45) : natural;
  // The engine sees the features as x1 and x2, so that typed terms are short and suit any data.
  const table = tableOf(
    ["x1", columnOf(data.table, options.x).values],
    ["x2", columnOf(data.table, options.y).values],
    ["event", classes.codes],
  );
  const powers = powersOf(inputs);
  if (/\boffset\s*\(/.test(options.typed))
    throw new ChalklineError("formula", "Every term here gets a coefficient, so leave out offset().");
  const formula = `event ~ ${[...powers.map(termOf), options.typed.trim()].filter(Boolean).join(" + ")}`;
  const spec = {
    model: "logistic",
    formula,
    ridge: options.penalised && options.fit !== "hand" ? options.ridge : 0,
  } as const;
  const fitted = await engine.fit(
    table,
    options.fit === "descent" ? { ...spec, solver: "descent", rate: options.rate, steps: 400 } : spec,
  );

  const step = Math.min(options.step, fitted.descent?.run.steps ?? 0);
  const { length } = fitted.coefficients;
  const byHand =
    options.fit !== "hand" ? undefined : options.theta?.length === length ? options.theta : firstGuess(inputs, length);
  const theta = byHand ?? (await coefficientsAt(engine, fitted, step));
  const shown = theta ? await engine.fit(table, { model: "logistic", formula, solver: "given", theta }) : fitted;
  const how =
    options.fit === "descent"
      ? ({ solver: "descent", rate: options.rate, steps: step } as const)
      : byHand && ({ solver: "given", theta: byHand } as const);
  const model = { name: "The boundary", table, classNames: question.named, spec: { ...spec, ...how } };
  const probe = probePlace(plane, options.probe);
  const numbers = thetaOf(shown);
  const onlySquares =
    numbers.length === 5 && options.squares && powers.length === 4 && at(numbers, 3) !== 0 && at(numbers, 4) !== 0;
  const [map, { logOdds }, probed, lifted] = await Promise.all([
    mapOf(engine, { ...plane, features: ["x1", "x2"] }, shown, { rough: isDragging(data) }),
    engine.predict(shown, table),
    engine.predict(shown, tableOf(["x1", Float64Array.of(probe[0])], ["x2", Float64Array.of(probe[1])])),
    onlySquares ? lift(engine, table, numbers) : undefined,
  ]);
  return {
    question,
    model,
    plane,
    powers,
    fitted,
    shown,
    step,
    map: { ...map, classes: classes.keys },
    scores: logOdds as Float64Array,
    probe,
    probed,
    lifted,
  };
}
