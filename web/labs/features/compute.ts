import { at } from "../../core/lists.ts";
import { pick, type Table, tableOf } from "../../data/table.ts";
import type { Distances, Histogram, Spec } from "../../engine/core.ts";
import type { Steps } from "../../engine/host.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { evenlySpaced } from "../../plot/span.ts";
import { type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { isDragging } from "../kit/plots/points.ts";
import { type Columns, columnsIn, requireColumns } from "./columns.ts";
import { errorsOf, type Settings, specsFor } from "./learners.ts";
import { type Change, changes } from "./moves.ts";
import type { LabInputs } from "./options.ts";
import { type Judged, judge, type Ranking, rank } from "./ranking.ts";

export interface Drawn extends Change {
  kind: "drawn";
  columns: Columns;
  /** As the features came, and as they are changed. */
  sets: Spec[][];
  learners: { fit: Fit; map: ModelMap }[];
}

export type Result = Drawn | Ranking;

/** Between two labels the code goes on smoothly, and the label itself does not. */
async function mapOfCodes(engine: Remote, { plane, extra }: Change, fit: Fit): Promise<ModelMap> {
  const [x, y, columns] = [plane.across.axis.domain, plane.up.axis.domain, 240];
  const places = evenlySpaced(x, columns);
  const twice = Float64Array.of(...places, ...places);
  const grid = tableOf(
    [plane.features[0], Array.from(twice, (place) => String(plane.across.cellAt(place)))],
    [at(extra, 0), twice.map((place) => place + 1)],
  );
  return { ...(await engine.predict(fit, grid)), x, y, columns, rows: 2, classes: fit.classes };
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const { move } = options;
  const columns = columnsIn(inputs);
  requireColumns(move, columns);
  if (move === "rank" || move === "leak") return rank(engine, inputs, columns.target);
  const change = await changes[move](inputs, columns, engine);
  const { plane, table, before, after, extra } = change;
  const sets = [before, after].map(({ terms }) => specsFor(options, plane.response, terms, !!plane.classes));
  const detail = { rough: isDragging(data), small: true, at: Object.fromEntries(extra.map((name) => [name, 0])) };
  const learners = at(sets, Number(options.changed)).map(async (spec) => {
    const fit = await engine.fit(table, spec);
    return { fit, map: await (move === "codes" ? mapOfCodes(engine, change, fit) : mapOf(engine, plane, fit, detail)) };
  });
  return { ...change, kind: "drawn", columns, sets, learners: await Promise.all(learners) };
}

export type SlowRequest =
  | { ranking: Ranking; settings: Settings; kept: number }
  | { move: Settings["move"]; table: Table; sets: Spec[][]; features: string[]; extra: string[]; term: string };

export interface SlowAnswer extends Judged {
  /** Of the feature before and after the logarithm; or of the distances, without and with the noise. */
  histograms?: Histogram[];
  distances?: Distances[];
}

export function request({ options: { move, k, depth, kept } }: LabInputs, result: Result): SlowRequest {
  if (result.kind === "ranking") return { ranking: result, settings: { move, k, depth }, kept };
  return {
    move,
    table: result.table,
    sets: result.sets,
    features: result.plane.features,
    extra: result.extra,
    term: at(result.after.terms, 0),
  };
}

export async function study(engine: Remote, wanted: SlowRequest, steps: Steps): Promise<SlowAnswer> {
  if ("ranking" in wanted) return judge(engine, wanted.ranking, wanted.settings, wanted.kept, steps);
  const { move, table, sets, features, extra, term } = wanted;
  const found = { sets, errors: await errorsOf(engine, table, sets, steps) };
  const counted = (values: Float64Array): Promise<Histogram> => engine.histogram(tableOf(["x", values]), "x", "", 20);
  if (move === "log")
    return {
      ...found,
      histograms: [
        await engine.histogram(table, at(features, 0), "", 20),
        await counted(await engine.evaluateColumn(table, term)),
      ],
    };
  if (move !== "noise") return found;
  const distances = await Promise.all(
    [features, [...features, ...extra]].map((names) => engine.distancesBetweenRows(pick(table, ...names))),
  );
  const areKnown = distances.every(({ relative }) => relative.some(Number.isFinite));
  return {
    ...found,
    ...(areKnown && { distances, histograms: await Promise.all(distances.map(({ relative }) => counted(relative))) }),
  };
}
