import { at } from "../../core/lists.ts";
import { defineLab, type SlowResult } from "../../lab/lab.ts";
import type { Controls, View } from "../../lab/view.ts";
import { withColumn } from "../../text/labels.ts";
import { highlight, joined, num, type Tex, tex } from "../../text/rich.ts";
import { ownPlane } from "../kit/controls/own-columns.ts";
import { classifyingYesOrNo, planeFields, taskData, taskField } from "../kit/controls/tasks.ts";
import { notesOn } from "../kit/fits.ts";
import { plainPlot, probeRow } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { compute, type Result, type SlowAnswer, type SlowRequest, study } from "./compute.ts";
import lesson from "./lesson.md";
import { type LabContext, mostTrees, options } from "./options.ts";
import { comparisonPlots, forestPlot, galleryPlot, leftOut, outOfBagPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

function formula({ fit, plane, probed, votes }: Result): Tex[] {
  const start = tex`${highlight("probe", tex`\text{At the probe:}`)}\quad`;
  const [k = 0] = probed.codes ?? [];
  if (probed.probabilities) {
    const count = votes.filter((vote) => vote === k).length;
    // A leaf can hold rows of several classes.
    const isShare = Math.abs(count / votes.length - at(probed.probabilities, k)) < 1e-9;
    return [
      start,
      tex`${count} \text{ of } ${votes.length} \text{ trees say } ${at(fit.classes, k)}\qquad`,
      tex`\Pr(${withColumn(plane.target, at(fit.classes, k))}) = ${isShare ? tex`` : tex`\text{its mean share of their leaves} = `}${num(probed.probabilities[k], 2, 2)}`,
    ];
  }
  const terms = [...Array.from(votes.slice(0, 3), (vote) => num(vote, 3)), ...(votes.length > 3 ? [tex`\dots`] : [])];
  return [
    start,
    tex`\hat y = (${joined(terms, " + ")}) \,/\, ${votes.length}`,
    tex`{} = ${num(probed.values?.[0], 3)}`,
  ];
}

function voting(lab: LabContext, result: Result, later: SlowResult<SlowRequest, SlowAnswer> | undefined): View {
  const { trees, bootstrap, random } = lab.options;
  const { fit, plane, spec, picked, probe } = result;
  return {
    stage: [
      forestPlot(lab, result),
      galleryPlot(lab, result),
      bootstrap && outOfBagPlot(lab, result, later?.answer, !later?.fresh),
    ],
    player: { step: trees, last: mostTrees, noun: "Tree", set: (step) => lab.set({ trees: Math.max(1, step) }) },
    formula: [!picked && formula(result)],
    notices: [
      notesOn(fit),
      picked && bootstrap && { tone: "info", text: words.sample(picked.tree, leftOut(result).length, fit.n) },
      !bootstrap && {
        tone: "info",
        text: random && plane.features.length === 2 ? words.noBag : words.alike(plane.target),
      },
    ],
    sections: [
      { id: "method", title: "Resample, grow, vote", blocks: [{ text: words.method }] },
      { id: "out-of-bag", title: "A test for free", blocks: [{ text: words.outOfBag }] },
    ],
    models: [{ name: "Random forest", table: plane.table, spec, probe: probeRow(plane, probe) }],
    dropped: fit.dropped,
  };
}

function comparing(_: LabContext, result: Result, later: SlowResult<SlowRequest, SlowAnswer> | undefined): View {
  const { table, spec } = result.study;
  return {
    layout: "pair",
    tryThis: words.tryMany,
    stage: comparisonPlots(result, later?.request.isCompared ? later.answer : undefined, !later?.fresh),
    readout: [
      later?.fresh && {
        aside: words.used(result.plane.target, later.answer.forest.features.length, later.answer.rows),
      },
    ],
    sections: [
      { id: "choosing", title: "Why hide features from a split?", blocks: [{ text: words.choosing }] },
      { id: "cause", title: "Importance is not cause", blocks: [{ text: words.importance(result.plane.target) }] },
    ],
    models: [{ name: "Random forest", table, spec }],
  };
}

function controls(lab: LabContext, result: Result | undefined): Controls {
  const { view, trees, picked, tried, y } = lab.options;
  const hasFew = !["own", "heart", "diabetes", "auto", "penguins", "iris"].includes(lab.data.source.name);
  const tabs = lab.field("view", {
    set: (to: typeof view) =>
      to === "many" && hasFew ? lab.useData({ name: "diabetes" }, { view: to }) : lab.set({ view: to }),
  });
  const more = [
    lab.field("minLeaf"),
    lab.field("draws", { kind: "number", min: 0, max: 1e9, step: 1 }),
    ...planeFields(lab),
  ];
  if (view === "vote") {
    const pick = lab.field("picked", { max: trees, value: Math.min(picked, trees) });
    return {
      tabs,
      main: [
        lab.dataField(),
        taskField(lab),
        lab.field("trees"),
        pick,
        lab.field("bootstrap"),
        y !== "" && lab.field("random"),
      ],
      more,
    };
  }
  const all = Math.max(1, (result?.study.table.columns.length ?? 0) - 1);
  const usual = Math.max(1, Math.floor(result?.plane.classes ? Math.sqrt(all) : all / 3));
  const triedField = all > 1 && lab.field("tried", { max: all, value: Math.min(tried ?? usual, all) });
  return {
    tabs,
    main: [lab.dataField(), triedField, lab.field("noise")],
    more: more.filter(({ id }) => id !== "x" && id !== "y"),
  };
}

const { moons, ...others } = taskData;

export const forest = defineLab({
  id: "forest",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: {
    moons,
    ...others,
    heart: { x: "max_heart_rate", y: "age", target: "disease" },
    diabetes: { x: "bmi", y: "ltg", target: "progression" },
  },
  own: ownPlane,
  onChoosing: classifyingYesOrNo,
  shows: ({ spec, target, numbers: [x, y = ""] }) =>
    spec.model === "forest" &&
    !!x && {
      x,
      y,
      target,
      trees: Math.min(spec.trees ?? mostTrees, mostTrees),
      minLeaf: Math.min(spec.minLeaf ?? 1, 50),
    },
  compute,
  slow: { request: (_, result: Result): SlowRequest => result.study, run: study },
  controls,
  view: (lab, result, later) => (lab.options.view === "vote" ? voting : comparing)(lab, result, later),
  fallbackPlot: plainPlot,
});
