import { at } from "../../core/lists.ts";
import { defineLab } from "../../lab/lab.ts";
import { questionOf, type TreeNode, termOf } from "../../learners/tree/nodes.ts";
import { extent } from "../../plot/span.ts";
import { withColumn } from "../../text/labels.ts";
import { highlight, num, type Tex, tex } from "../../text/rich.ts";
import type { Field } from "../../view/blocks.ts";
import { buttons } from "../kit/controls/fields.ts";
import { ownPlane } from "../kit/controls/own-columns.ts";
import { classifyingYesOrNo, planeFields, taskData, taskField } from "../kit/controls/tasks.ts";
import { notesOn } from "../kit/fits.ts";
import { plainPlot, probeRow } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { compute, type Result, type SlowRequest, study } from "./compute.ts";
import lesson from "./lesson.md";
import { allSplits, type LabContext, options } from "./options.ts";
import { chooseSplit, partitionPlot, steppedSurface } from "./partition.ts";
import { bestGain, diagramPlot, impurityName, impurityPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import { pruningPlot, sections } from "./sections.ts";
import * as words from "./words.ts";

const afresh = { chosen: [], node: "", alpha: 0 };

const canStand = ({ plane }: Result): boolean => !plane.classes && plane.features.length === 2;

function formula(lab: LabContext, result: Result): Tex[][] {
  const { selected, nodes, route, plane } = result;
  const share = (child: TreeNode): Tex =>
    highlight(termOf(child), tex`\tfrac{${child.rows}}{${selected.rows}} \times ${num(child.impurity, 3)}`);
  const before = highlight("before", num(selected.impurity, 3));
  const gain =
    selected.left < 0
      ? [tex`${impurityName(lab, result)} = ${before}`]
      : [
          tex`\text{Gain in } ${impurityName(lab, result)} = ${before}`,
          tex`{}- ${share(at(nodes, selected.left))} - ${share(at(nodes, selected.left + 1))}`,
          tex`{}= ${highlight(termOf(selected), num(selected.gain, 3))}`,
        ];
  const steps = route.slice(0, -1).map((node, i) => {
    const answer = route[i + 1]?.path.endsWith("L") ? "yes" : "no";
    return tex`${highlight(termOf(node), tex`${`${plane.features[node.feature]} ${questionOf(node, nodes)}?`}`)}\; ${answer} \;\to\;`;
  });
  const leaf = route.at(-1) as TreeNode;
  const shown = steps.length > 3 ? [tex`\cdots \;\to\;`, ...steps.slice(-2)] : steps;
  return [gain, [...shown, highlight(termOf(leaf), tex`${withColumn(plane.target, leaf.prediction)}`)]];
}

/** Moves the selected split to the best place on another numeric feature. */
function featureField(lab: LabContext, { selected, candidates, plane }: Result): Field | undefined {
  const usable = [...candidates.keys()].filter((j) => at(candidates, j).thresholds.length > 0);
  if (selected.left < 0 || !usable.some((j) => j !== selected.feature)) return undefined;
  const tryOn = (j: number): void => {
    const { gain, thresholds } = at(candidates, j);
    chooseSplit(lab, selected, j, at(thresholds, gain.indexOf(extent(gain)[1])));
  };
  return {
    ...buttons(
      "feature",
      usable.map((j) => ({ label: at(plane.features, j), down: j === selected.feature, press: () => tryOn(j) })),
      "Make the chosen split on",
    ),
    small: true,
  };
}

export const tree = defineLab({
  id: "tree",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: taskData,
  own: (kinds) => {
    const [x, y = ""] = kinds.all.slice(0, -1);
    const plane = ownPlane(kinds);
    return typeof plane === "object" || !x ? plane : { x, y, target: kinds.all.at(-1) ?? "" };
  },
  onChoosing: classifyingYesOrNo,
  shows: ({ spec, target, features: [x, y = ""] }) => {
    if (spec.model !== "tree" || !x) return false;
    const { maxDepth = 3, minLeaf = 5, criterion = "gini", alpha = 0 } = spec;
    return { x, y, target, depth: Math.min(maxDepth, 12), leaf: Math.min(minLeaf, 50), criterion, alpha };
  },
  compute,
  slow: {
    request: ({ options: { alpha, seed } }, { plane, spec }: Result): SlowRequest => ({
      table: plane.table,
      spec,
      alpha,
      seed,
    }),
    run: study,
  },

  controls: (lab, result) => ({
    main: [
      lab.dataField(),
      taskField(lab, afresh),
      !!result?.plane.classes && lab.field("criterion"),
      result && canStand(result) && lab.field("surface"),
      lab.field("depth"),
      lab.field("leaf"),
      lab.field("beneath"),
      result && lab.options.beneath === "splits" && featureField(lab, result),
    ],
    more: [lab.field("alpha", { kind: "number" }), ...planeFields(lab, { holding: "anything", resets: afresh })],
  }),

  view(lab, result, later) {
    const { fit, selected } = result;
    const last = fit.tree?.splits ?? 0;
    const byHand = lab.options.chosen.length > 0;
    const restore = { label: "Back to the best splits", press: () => lab.set({ chosen: [] }) };
    return {
      layout: "tree",
      stage: [
        lab.options.surface && canStand(result) ? steppedSurface(lab, result) : partitionPlot(lab, result),
        diagramPlot(lab, result),
        lab.options.beneath === "pruning" ? pruningPlot(lab, result, later) : impurityPlot(lab, result),
      ],
      player: {
        step: Math.min(lab.options.step, last),
        last,
        noun: "Split",
        set: (step) => lab.set({ step: step >= last ? allSplits : step }),
      },
      formula: formula(lab, result),
      notices: [
        notesOn(fit),
        byHand && {
          tone: "info",
          text: lab.options.chosen.some(({ path }) => path === selected.path)
            ? words.yourSplit(selected.gain, bestGain(result))
            : words.handMade,
          action: restore,
        },
        lab.options.alpha > 0 && {
          tone: "info",
          text: words.pruned(lab.options.alpha),
          action: { label: "Unprune", press: () => lab.set({ alpha: 0 }) },
        },
      ],
      readout: [{ text: words.fitSummary(fit) }],
      sections: sections(lab, result, later),
      models: [
        {
          name: "The tree",
          table: result.plane.table,
          spec: { ...result.spec, alpha: lab.options.alpha, maxSplits: lab.options.step, chosen: lab.options.chosen },
          probe: probeRow(result.plane, result.probe),
          foldSeed: 1,
        },
      ],
      dropped: fit.dropped,
    };
  },

  fallbackPlot: plainPlot,
});
