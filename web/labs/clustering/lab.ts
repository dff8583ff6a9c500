import { at, none } from "../../core/lists.ts";
import type { Contingency } from "../../engine/core.ts";
import { choicesOf, columnsHolding } from "../../lab/context.ts";
import { defineLab, type SlowResult } from "../../lab/lab.ts";
import type { Controls, View } from "../../lab/view.ts";
import { figure, grouped } from "../../text/numbers.ts";
import { highlight, num, type Prose, tex } from "../../text/rich.ts";
import type { Section } from "../../view/blocks.ts";
import { buttons, sampleFields } from "../kit/controls/fields.ts";
import { columnTicks, featuresIn } from "../kit/controls/many-columns.ts";
import { numbersIn } from "../kit/controls/own-columns.ts";
import { scatter } from "../kit/plots/points.ts";
import { code } from "./code.ts";
import { type ByK, compute, type Result, type SlowRequest, type Steps, study } from "./compute.ts";
import { dendrogram } from "./dendrogram.ts";
import lesson from "./lesson.md";
import { type LabContext, options } from "./options.ts";
import { byKPlots, classPlot, clusterPlot, fallingPlot, silhouettePlot, stepsPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import { scriptsOf } from "./scripts.ts";
import * as words from "./words.ts";

const explained = (id: string, title: string, text: Prose): Section => ({ id, title, blocks: [{ text }] });

function centres({ options: { x, y } }: LabContext, { now: [xs = none, ys = none], sizes, step }: Steps): Section {
  const rows = Array.from(xs, (each, c) => ({
    term: `centre${c}`,
    cells: [
      { content: `${c + 1}`, ink: c, symbol: c },
      figure(each),
      figure(ys[c]),
      step > 0 ? grouped(at(sizes, c)) : "–",
    ],
  }));
  return {
    id: "centres",
    title: "The centres",
    blocks: [{ table: { caption: "The centres", head: ["", x, y, "Points"], rows } }],
  };
}

function crossTable(labels: string, { rows: names, columns, counts }: Contingency): Section {
  const rows = names.map((name, i) => ({ cells: [name, ...counts.map((column) => grouped(at(column, i)))] }));
  const title = `The clusters against ${labels}`;
  return { id: "against", title, blocks: [{ table: { caption: title, head: ["Cluster", ...columns], rows } }] };
}

const sumOfSquares = (value: number | undefined) =>
  tex`\textstyle W = \sum_i \|x_i - \text{its centre}\|^2${value === undefined ? tex`` : tex`{} = ${highlight("within", num(value))}`}`;

function stepByStep(lab: LabContext, result: Result, steps: Steps): View {
  const { step, within } = steps;
  const [empty, stuck] = [words.emptyClusters(steps), words.badStart(result, steps)];
  const against = result.against && crossTable(lab.options.labels, result.against);
  return {
    stage: [
      stepsPlot(lab, result, steps),
      against || centres(lab, steps),
      against ? classPlot(lab) : fallingPlot(lab, steps),
    ],
    player: { step, last: within.length, pace: 0, set: (to) => lab.set({ step: to }) },
    formula: [[sumOfSquares(within[step - 1])]],
    notices: [
      { tone: empty || stuck ? "warn" : "info", text: [words.whatHappened(steps), " ", empty || "", " ", stuck || ""] },
    ],
    sections: [explained("lloyd", "Why it settles", words.lloyd), explained("units", "Units and shapes", words.units)],
  };
}

function howMany(lab: LabContext, result: Result, later: SlowResult<SlowRequest, ByK> | undefined): View {
  const { silhouettes, best, k } = result;
  const mean =
    k > 1 && typeof silhouettes === "object" ? tex`\qquad \text{mean } s = ${num(silhouettes.mean, 3)}` : tex``;
  return {
    tryThis: words.tryThis.number,
    stage: [
      clusterPlot(lab, result),
      ...byKPlots(lab, later?.answer, !later?.fresh).slice(0, typeof silhouettes === "string" ? 1 : 2),
    ],
    formula: [[sumOfSquares(best?.withinSS), tex`\qquad s = (b - a) / \max(a, b)`, mean]],
    notices: [
      typeof silhouettes === "string" && { tone: "info", text: silhouettes },
      !!best?.notes.length && { tone: "info", text: best.notes.join(" ") },
    ],
    sections: [
      k > 1 &&
        typeof silhouettes === "object" && {
          id: "silhouettes",
          title: "Row by row",
          blocks: [{ plots: [silhouettePlot(result, silhouettes)] }],
        },
      explained("elbow", "Choosing k", words.elbow),
    ],
  };
}

const hierarchy = (lab: LabContext, result: Result, tree: NonNullable<Result["tree"]>): View => ({
  layout: "pair",
  tryThis: words.tryThis.tree,
  stage: [dendrogram(lab, result, tree), clusterPlot(lab, result)],
  formula: [
    [
      {
        complete: tex`\textstyle d(A, B) = \max_{a,\,b} \|a - b\|`,
        single: tex`\textstyle d(A, B) = \min_{a,\,b} \|a - b\|`,
        average: tex`d(A, B) = \operatorname{mean}_{a,\,b} \|a - b\|`,
        ward: tex`d(A, B) = \sqrt{2\,(W_{A \cup B} - W_A - W_B)}`,
      }[lab.options.linkage],
      tex`\qquad \text{joined while } d \le ${highlight("cut", num(tree.cut, 3))}`,
    ],
  ],
  notices: [
    {
      tone: "info",
      text: [
        `The distance between two groups is measured by ${words.linkages[lab.options.linkage]}.`,
        ...tree.notes,
      ].join(" "),
    },
  ],
  sections: [explained("hierarchy", "Reading a dendrogram", words.hierarchy)],
});

function controls(lab: LabContext, result: Result | undefined): Controls {
  const { view, x, y, others, labels, k, cut } = lab.options;
  const afresh = { centres: null, cut: null };
  const again = (spreadOut: boolean) => () =>
    lab.set((now) => ({ spreadOut, centres: null, startSeed: now.startSeed + 1, step: 1 }));
  const changing = (name: "x" | "y" | "k" | "linkage") =>
    lab.field(name, { set: (to: unknown) => lab.set({ [name]: to, ...afresh }) });
  const [extra, categories] = [featuresIn(lab.data, x, y), columnsHolding(lab.data, "categories")];
  return {
    tabs: lab.field("view"),
    main: [
      lab.dataField(),
      { ...changing("k"), ...(view === "tree" && cut !== null && { value: result?.k ?? k }) } as ReturnType<
        typeof changing
      >,
      view === "steps" &&
        buttons("start", [
          { label: "Random start", press: again(false) },
          { label: "k-means++", press: again(true) },
        ]),
      view === "tree" && changing("linkage"),
      lab.field("standardize", { set: (standardize: boolean) => lab.set({ standardize, cut: null }) }),
      labels !== "" && lab.field("showLabels", { label: `Compare with ${labels}` }),
    ],
    more: [
      changing("x"),
      changing("y"),
      view !== "steps" &&
        extra.length > 0 &&
        columnTicks("others", "More features, not drawn", extra, others, (how) =>
          lab.set((now) => ({ others: how(now.others), cut: null })),
        ),
      categories.length > 0 &&
        lab.field("labels", { half: false, choices: [...choicesOf(categories), { value: "", label: "none" }] }),
      ...sampleFields(lab),
    ],
  };
}

const generated = { x: "x1", y: "x2", labels: "class" };

export const clustering = defineLab({
  id: "clustering",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  hasNoTarget: true,
  data: {
    faithful: { x: "eruptions", y: "waiting", labels: "", centres: [2.4, 84, 4.4, 56] },
    penguins: { x: "bill_length_mm", y: "body_mass_g", labels: "species" },
    iris: { x: "petal_length", y: "sepal_width", labels: "species" },
    wine: { x: "alcohol", y: "flavanoids", labels: "cultivar" },
    "twelve-points": generated,
    "three-blobs": generated,
    blobs: generated,
    moons: generated,
    circles: generated,
  },
  own(kinds) {
    const numbers = numbersIn(kinds);
    const [x, y] = numbers;
    const labels = kinds.categories.find((name) => name === kinds.target) ?? kinds.categories.at(-1) ?? "";
    return x && y ? { x, y, labels } : "two columns of numbers";
  },
  compute,
  slow: {
    request: ({ options: { view } }, { table, how }: Result) => (view === "number" ? { table, how } : undefined),
    run: study,
  },
  controls,
  view(lab, result, later) {
    const { steps, tree, against, rows } = result;
    const own = steps
      ? stepByStep(lab, result, steps)
      : tree
        ? hierarchy(lab, result, tree)
        : howMany(lab, result, later);
    return {
      ...own,
      readout: against && !steps ? crossTable(lab.options.labels, against).blocks : undefined,
      scripts: [scriptsOf(lab, result)],
      dropped: lab.data.ids.length - rows.length,
    };
  },
  fallbackPlot: (lab) => scatter(lab, lab.options.x, lab.options.y),
});
