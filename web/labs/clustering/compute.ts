import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { attempt, isFault, unlessRefused } from "../../data/error.ts";
import { columnOf, pick, rowCount, type Table } from "../../data/table.ts";
import type {
  CentreMap,
  Clustering,
  ClusterOptions,
  Contingency,
  KMeansSteps,
  Silhouettes,
} from "../../engine/core.ts";
import type { Progress } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Cells } from "../../plot/grid.ts";
import { clamp, shaped } from "../../plot/span.ts";
import { withoutTarget } from "../kit/controls/many-columns.ts";
import { isDragging, requireDifferent, spanBeside } from "../kit/plots/points.ts";
import { type LabInputs, mostClusters } from "./options.ts";

export interface SlowRequest {
  table: Table;
  how: ClusterOptions;
}

export interface Steps extends KMeansSteps {
  step: number;
  /** As they stand at this step: their x and their y. */
  now: Float64Array[];
  map: CentreMap & Cells;
  /** Units of x₂ that are drawn as long as one of x₁, if it is drawn to scale. */
  aspect: number | undefined;
}

interface Found {
  /** The rows that are clustered, and each one's cluster. */
  rows: Int32Array;
  codes: Int32Array;
  k: number;
  steps?: Steps;
  /** The best of ten starts. */
  best?: Clustering | undefined;
  /** Or why there are none. */
  silhouettes?: Silhouettes | string;
  tree?: Clustering & { cut: number };
}

export interface Result extends SlowRequest, Found {
  /** For each of the table's rows, its cluster or NaN. */
  clusters: Float64Array;
  against: Contingency | undefined;
}

async function byKMeans(engine: Remote, { data, options }: LabInputs, { table, how }: SlowRequest): Promise<Found> {
  const { k, centres, x, y, spreadOut, startSeed } = options;
  const start =
    centres?.length === 2 * k
      ? [0, 1].map((j) => Float64Array.from(centres.filter((_, i) => i % 2 === j)))
      : await engine.startingCentres(pick(data.atRest, x, y), { ...how, k, seed: startSeed }, spreadOut);
  const run = await engine.kMeansSteps(table, how, start, options.step);
  const step = Math.min(options.step, run.within.length);
  const now = at(run.centres, Math.floor(step / 2));
  // Unless it is drawn to scale, the nearest centre may not look it.
  const [first, second] = options.standardize ? await engine.summarize(pick(data.original, x, y)) : [];
  const aspect = options.standardize ? (second?.spread?.sd || 1) / (first?.spread?.sd || 1) : undefined;
  const spans = [spanBeside(data, x, [y]), spanBeside(data, y, [x])] as const;
  const [across, up] = aspect ? shaped(...spans, aspect, 1.5) : spans;
  const cells: Cells = { x: across, y: up, columns: isDragging(data) ? 48 : 110, rows: isDragging(data) ? 36 : 80 };
  const [map, best] = await Promise.all([
    engine.centreMap(
      now,
      run.units,
      { from: cells.x[0], to: cells.x[1], cells: cells.columns },
      { from: cells.y[0], to: cells.y[1], cells: cells.rows },
    ),
    isDragging(data) || data.isPreview ? undefined : unlessRefused(engine.cluster(table, { ...how, k })),
  ]);
  return { rows: run.rows, codes: run.codes, k, best, steps: { ...run, step, now, aspect, map: { ...map, ...cells } } };
}

async function bestOfTen(engine: Remote, { table, how }: SlowRequest, k: number): Promise<Found> {
  const best = await engine.cluster(table, { ...how, k });
  const silhouettes = await attempt(engine.silhouettes(table, how, best.codes));
  return {
    rows: best.rows,
    codes: best.codes,
    k,
    best,
    silhouettes: isFault(silhouettes) ? silhouettes.fault : silhouettes,
  };
}

/** So many colours and shapes cannot be told apart, but a dendrogram still shows them. */
const mostBranches = 40;

async function byHierarchy(engine: Remote, { options }: LabInputs, { table, how }: SlowRequest): Promise<Found> {
  const tree = await engine.cluster(table, { ...how, method: "hierarchical", linkage: options.linkage });
  const { heights, merges, rows } = tree;
  const between = (k: number): number =>
    ((heights[heights.length - k] ?? 0) + (heights[heights.length - k + 1] ?? 1.06 * (heights.at(-1) ?? 1))) / 2;
  const above = options.cut === null ? options.k - 1 : heights.filter((height) => height > (options.cut ?? 0)).length;
  const k = clamp(above + 1, [1, Math.min(1 + heights.filter((height) => height > 0).length, mostBranches)]);
  const cut = k === above + 1 ? (options.cut ?? between(k)) : between(k);
  return { rows, k, codes: await engine.cutTree({ merges, heights }, k), tree: { ...tree, cut } };
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const { view, x, y, standardize, labels } = options;
  requireDifferent(x, y);
  const columns = [...new Set([x, y, ...(view === "steps" ? [] : options.others)])];
  // Work that compares every two rows waits for a dragged point to be let go.
  const waits = view !== "steps" && data.ids.length > 300 && rowCount(data.atRest) === data.ids.length;
  const study = {
    table: pick(waits ? data.atRest : data.table, ...columns),
    how: { formula: withoutTarget(columns), standardize },
  };
  const found = await {
    steps: () => byKMeans(engine, inputs, study),
    number: () => bestOfTen(engine, study, options.k),
    tree: () => byHierarchy(engine, inputs, study),
  }[view]();
  const clusters = new Float64Array(data.ids.length).fill(Number.NaN);
  for (const [i, code] of found.codes.entries()) clusters[at(found.rows, i)] = code;
  const named = {
    name: `${labels} cluster`,
    values: Array.from(clusters, (code) => (code >= 0 ? `${code + 1}` : null)),
    levels: range(found.k).map((code) => `${code + 1}`),
  };
  const against =
    options.showLabels && labels && found.codes.length > 0
      ? await unlessRefused(engine.contingency({ columns: [named, columnOf(data.table, labels)] }, named.name, labels))
      : undefined;
  return { ...study, ...found, clusters, against };
}

export interface ByK {
  k: number[];
  within: number[];
  /** NaN for one cluster, and where there are too many rows. */
  silhouette: number[];
}

export async function study(engine: Remote, request: SlowRequest, onProgress: Progress): Promise<ByK> {
  const all: ByK = { k: [], within: [], silhouette: [] };
  for (const k of range(1, mostClusters + 1)) {
    onProgress((k - 1) / mostClusters);
    const found = await unlessRefused(bestOfTen(engine, request, k));
    if (!found) break;
    all.k.push(k);
    all.within.push(found.best?.withinSS ?? Number.NaN);
    all.silhouette.push(k > 1 ? meanSilhouette(found) : Number.NaN);
  }
  return all;
}

export const meanSilhouette = ({ silhouettes }: Found): number =>
  typeof silhouettes === "object" ? silhouettes.mean : Number.NaN;
