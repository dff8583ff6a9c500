import { at } from "../../core/lists.ts";
import type { Fit } from "../../engine/models.ts";
import type { SlowResult } from "../../lab/lab.ts";
import { endings } from "../../learners/tree/diagram.ts";
import { nodesOf, questionOf, ruleOf, termOf } from "../../learners/tree/nodes.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent } from "../../plot/span.ts";
import { percent, short } from "../../text/numbers.ts";
import type { Section } from "../../view/blocks.ts";
import { buttons } from "../kit/controls/fields.ts";
import { inksOf } from "../kit/plots/classes.ts";
import { errorPlot } from "../kit/plots/error-curves.ts";
import type { Result, SlowAnswer, SlowRequest } from "./compute.ts";
import { allSplits, type LabContext } from "./options.ts";
import { partitionMarks } from "./partition.ts";
import * as words from "./words.ts";

const mostRules = 16;

function rules({ nodes, plane }: Result): Section {
  const leaves = nodes.filter(({ left }) => left < 0).sort((a, b) => (a.path < b.path ? -1 : 1));
  const rows = leaves.slice(0, mostRules).map((leaf) => ({
    term: termOf(leaf),
    cells: [
      ruleOf(leaf, plane.features, at(nodes, 0)),
      leaf.ink === undefined
        ? leaf.prediction
        : { content: `${leaf.prediction} (${percent(leaf.value, 0)})`, ink: leaf.ink, symbol: leaf.ink },
      short(leaf.rows),
      { content: endings[leaf.ending], wordy: true },
    ],
  }));
  return {
    id: "rules",
    title: "The leaves as rules",
    wide: true,
    blocks: [
      { text: words.leaves },
      {
        table: {
          caption: "The leaves",
          head: ["If", "Predict", "Rows", { content: "It stopped because", wordy: true }],
          rows,
        },
      },
      leaves.length > mostRules && {
        aside: `And ${short(leaves.length - mostRules)} more, which the diagram’s table lists.`,
      },
    ],
  };
}

function resampledPlot(lab: LabContext, { plane }: Result, fit: Fit, k: number): Plot {
  const nodes = nodesOf(fit, plane.classes && inksOf(plane.classes, fit.classes));
  const root = at(nodes, 0);
  const first = root.left < 0 ? "no split" : `${plane.features[root.feature]} ${questionOf(root, nodes)}`;
  return {
    id: `resample-${k}`,
    title: first,
    x: plane.across.axis,
    y: plane.up.axis,
    // Without their terms, which number the nodes of the main tree.
    marks: partitionMarks(lab.data, plane, nodes)
      .flat()
      .map(({ draw, contents }) => ({ draw, contents })),
    description: `A tree grown on a resample, with ${fit.metrics.leaves} leaves. Its first split is ${first}.`,
    numbers: [
      [
        "Rule",
        nodes.filter(({ left }) => left < 0).map((leaf) => `${ruleOf(leaf, plane.features, root)}: ${leaf.prediction}`),
      ],
    ],
  };
}

const findingsFor = (
  { spec }: Result,
  later: SlowResult<SlowRequest, SlowAnswer> | undefined,
): SlowAnswer | undefined => (later?.request.spec.formula === spec.formula ? later.answer : undefined);

export function pruningPlot(
  lab: LabContext,
  result: Result,
  later: SlowResult<SlowRequest, SlowAnswer> | undefined,
): Plot {
  const { plane, fit } = result;
  const findings = findingsFor(result, later);
  const sizes = findings?.errors.settings ?? [];
  const leaves = fit.metrics.leaves ?? 1;
  const prune = (wanted: number): void => {
    // An arrow key asks for one leaf more or fewer, and must get the next size that exists.
    const ahead = sizes.filter((size) => Math.abs(wanted - leaves) !== 1 || (size - leaves) * (wanted - leaves) > 0);
    const gaps = ahead.map((size) => Math.abs(size - wanted));
    const alpha = findings?.alphas[sizes.indexOf(at(ahead, gaps.indexOf(extent(gaps)[0])))];
    if (alpha !== undefined) lab.set({ alpha, step: allSplits, chosen: [] });
  };
  const setting = {
    name: "leaves",
    axis: { domain: [0.5, Math.max(leaves, ...sizes) + 0.5] as const, whole: true },
    value: leaves,
    set: prune,
  };
  return { ...errorPlot(findings?.errors, !later?.fresh, !!plane.classes, setting), title: "Error as it is pruned" };
}

export function sections(
  lab: LabContext,
  result: Result,
  later: SlowResult<SlowRequest, SlowAnswer> | undefined,
): Section[] {
  const findings = findingsFor(result, later);
  return [
    rules(result),
    {
      id: "pruning",
      title: "Pruning",
      wide: true,
      blocks: [
        { text: words.pruning },
        lab.options.beneath !== "pruning" && { plots: [pruningPlot(lab, result, later)] },
      ],
    },
    {
      id: "resamples",
      title: "How unstable is a tree?",
      wide: true,
      blocks: [
        { text: words.unstable },
        {
          plots:
            findings?.resampled.map((each, k) => ({
              ...resampledPlot(lab, result, each, k),
              pending: !later?.fresh,
            })) ?? [],
        },
        {
          fields: [
            buttons("resample", [{ label: "Resample", press: () => lab.set(({ seed }) => ({ seed: seed + 1 })) }]),
          ],
        },
      ],
    },
  ];
}
