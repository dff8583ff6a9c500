import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { columnOf, isNumeric, type Table } from "../../data/table.ts";
import type { BoostingReport, BoostingRound, BoostingState, RoundErrors, Spec } from "../../engine/core.ts";
import type { Progress } from "../../engine/host.ts";
import type { Fit, Fitted } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Point } from "../../plot/geometry.ts";
import { askOf, type BinaryTarget } from "../kit/controls/binary-target.ts";
import { atMost } from "../kit/data/sample.ts";
import { labelsFrom } from "../kit/plots/classes.ts";
import { detailFor, type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Plane, planeOf, probePlace, probeRow } from "../kit/plots/plane.ts";
import { inTurn } from "../kit/studies.ts";
import { type LabInputs, mostRounds } from "./options.ts";

export interface SlowRequest {
  table: Table;
  /** Without its number of rounds. */
  spec: Extract<Spec, { model: "boosting" }> & { rate: number };
}

export interface Result extends SlowRequest {
  question: BinaryTarget | undefined;
  plane: Plane;
  isAdaboost: boolean;
  /** With one round more than is shown, unless AdaBoost has stopped. */
  fit: Fit;
  report: BoostingReport;
  /** The rounds in the sum so far. */
  rounds: number;
  map: ModelMap;
  round: BoostingRound;
  /** The next tree by itself, before the rate, and the entries of `round` that it would misclassify. */
  next: { map: ModelMap; wrong: number[] } | undefined;
  probe: Point;
  /** The probe's score at the start, and after each round of the fit. */
  steps: Float64Array;
}

function treesOf({ predictor }: Fit, from: number, to: number, changes: Partial<BoostingState> = {}): Fitted {
  const state = { ...(predictor.boosting as BoostingState), ...changes };
  const classes = state.classes > 0 ? predictor.classes : [];
  return {
    predictor: {
      ...predictor,
      classes,
      boosting: { ...state, trees: { ...state.trees, roots: state.trees.roots.slice(from, to) } },
    },
  };
}

export async function compute(engine: Remote, { data, options }: LabInputs): Promise<Result> {
  const classifies = options.asClasses || !isNumeric(columnOf(data.table, options.target));
  const question = classifies ? await askOf(engine, data, options.target, options.answer) : undefined;
  const plane = planeOf(data, options, question && labelsFrom(data, question));
  const [{ table }, isAdaboost] = [plane, classifies && options.method === "adaboost"];
  const spec: SlowRequest["spec"] = {
    model: "boosting",
    formula: plane.formula,
    maxDepth: options.depth,
    ...(isAdaboost ? { method: "adaboost", rate: 1 } : { rate: options.rate }),
  };
  const fit = await engine.fit(table, { ...spec, trees: options.rounds + 1 });
  const { trees } = fit.predictor.boosting as BoostingState;
  const rounds = Math.min(options.rounds, trees.roots.length);
  const [sum, detail] = [treesOf(fit, 0, rounds), detailFor(data)];
  const nextOf = async (): Promise<Result["next"]> => {
    const whole = { ...trees, values: trees.values.map((value) => value / spec.rate) };
    const alone = treesOf(fit, rounds, rounds + 1, { start: Float64Array.of(0), trees: whole });
    const { codes } = await engine.predict(alone, table);
    const { rows, observed } = fit.cases;
    return {
      map: await mapOf(engine, plane, alone, { ...detail, small: true }),
      wrong: [...rows.keys()].filter((i) => codes && codes[at(rows, i)] !== observed[i]),
    };
  };
  const probe = probePlace(plane, options.probe);
  const [map, round, next, [steps = new Float64Array()]] = await Promise.all([
    mapOf(engine, plane, sum, detail),
    engine.boostingRound(table, sum.predictor),
    rounds < trees.roots.length ? nextOf() : undefined,
    engine.boostingSteps(probeRow(plane, probe), fit.predictor),
  ]);
  return {
    table,
    spec,
    question,
    plane,
    isAdaboost,
    fit,
    report: fit.boosting as BoostingReport,
    rounds,
    map,
    round,
    next,
    probe,
    steps,
  };
}

export const [mostSlowRows, foldCount] = [2000, 5];

/** At the chosen rate, and then at any to compare it with. */
export type SlowAnswer = (RoundErrors & { rate: number })[];

export async function study(
  engine: Remote,
  { table: all, spec }: SlowRequest,
  onProgress: Progress,
): Promise<SlowAnswer> {
  const table = await atMost(engine, all, mostSlowRows);
  const rates = spec.method === "adaboost" ? [1] : [spec.rate, spec.rate > 0.1 ? 0.03 : 1];
  const found = await inTurn(rates, onProgress, async (rate) => {
    const errors = await unlessRefused(
      engine.crossValidateRounds(table, { ...spec, rate, trees: mostRounds }, foldCount, 1),
    );
    return errors ? [{ ...errors, rate }] : [];
  });
  return found.flat();
}
