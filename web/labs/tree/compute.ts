import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { rowCount, type Table, takeRows } from "../../data/table.ts";
import type { Spec, SplitCandidates } from "../../engine/core.ts";
import type { Progress } from "../../engine/host.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { nodesOf, type TreeNode } from "../../learners/tree/nodes.ts";
import type { Point } from "../../plot/geometry.ts";
import { trainingError } from "../kit/fits.ts";
import { inksOf } from "../kit/plots/classes.ts";
import type { ErrorCurves } from "../kit/plots/error-curves.ts";
import { type Plane, planeOf, probePlace, probeRow } from "../kit/plots/plane.ts";
import type { LabInputs } from "./options.ts";

export interface Result {
  plane: Plane;
  /** Unpruned, and without the student's own splits. */
  spec: Extract<Spec, { model: "tree" }>;
  fit: Fit;
  nodes: TreeNode[];
  /** The split that is being looked at; the root, if there is none. */
  selected: TreeNode;
  candidates: SplitCandidates[];
  probe: Point;
  /** From the root to the probe's leaf. */
  route: TreeNode[];
}

export async function compute(engine: Remote, { data, options }: LabInputs): Promise<Result> {
  const { criterion, depth, leaf, alpha, step, chosen, node } = options;
  const plane = planeOf(data, options);
  const spec = {
    model: "tree",
    formula: plane.formula,
    criterion,
    maxDepth: depth,
    minLeaf: leaf,
  } as const;
  const fit = await engine.fit(plane.table, { ...spec, alpha, maxSplits: step, chosen });
  const nodes = nodesOf(fit, plane.classes && inksOf(plane.classes, fit.classes));
  const selected = nodes.findLast(({ path, left }) => left >= 0 && node.startsWith(path)) ?? at(nodes, 0);
  const probe = probePlace(plane, options.probe);
  const [candidates, path] = await Promise.all([
    engine.splitCandidates(plane.table, spec, fit.predictor, selected.index),
    // A category whose rows have all been removed has no leaf.
    unlessRefused(engine.treePath(probeRow(plane, probe), fit.predictor)),
  ]);
  return {
    plane,
    spec,
    fit,
    nodes,
    selected,
    candidates,
    probe,
    route: Array.from(path ?? [0], (index) => at(nodes, index)),
  };
}

export interface SlowRequest {
  table: Table;
  spec: Result["spec"];
  alpha: number;
  seed: number;
}

export interface SlowAnswer {
  /** By number of leaves. */
  errors: ErrorCurves;
  /** A price that gives each of those trees. */
  alphas: number[];
  resampled: Fit[];
}

export async function study(
  engine: Remote,
  { table, spec, alpha, seed }: SlowRequest,
  onProgress: Progress,
): Promise<SlowAnswer> {
  const { alpha: prices = [0], leaves = [1] } = (await engine.fit(table, spec)).tree?.pruning ?? {};
  const findings: SlowAnswer = { errors: { settings: [], training: [], validated: [] }, alphas: [], resampled: [] };
  // The smallest trees all matter; of the many large ones a few will do.
  const last = prices.length - 1;
  const picked = new Set(range(16).map((k) => last - Math.min(last, Math.max(k, Math.round(last * (k / 15) ** 2)))));
  for (const i of picked) {
    onProgress(findings.alphas.length / picked.size);
    // Midway to the next price, so that each fold prunes to a tree of about this size.
    const price = Number(
      (i === last ? 1.5 * at(prices, i) : Math.sqrt(at(prices, i)) * Math.sqrt(at(prices, i + 1))).toPrecision(4),
    );
    findings.alphas.push(price);
    findings.errors.settings.push(at(leaves, i));
    findings.errors.training.push(trainingError(await engine.fit(table, { ...spec, alpha: price })));
    findings.errors.validated.push(
      (await unlessRefused(engine.crossValidate(table, { ...spec, alpha: price })))?.error ?? Number.NaN,
    );
  }
  for (const k of range(4)) {
    const rows = takeRows(table, await engine.bootstrapRows(rowCount(table), 100 * seed + k));
    const fit = await unlessRefused(engine.fit(rows, { ...spec, alpha }));
    if (fit) findings.resampled.push(fit);
  }
  return findings;
}
