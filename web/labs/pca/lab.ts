import { maxIndex, range, sort } from "d3-array";
import { at } from "../../core/lists.ts";
import { isEdited } from "../../data/edits.ts";
import { choicesOf, columnsHolding } from "../../lab/context.ts";
import { defineLab } from "../../lab/lab.ts";
import type { Controls, View } from "../../lab/view.ts";
import { figure, percent } from "../../text/numbers.ts";
import { highlight, plural, signed, type Tex, tex } from "../../text/rich.ts";
import type { Field, Notice, Section, Some } from "../../view/blocks.ts";
import { sampleFields } from "../kit/controls/fields.ts";
import { columnTicks, featuresIn } from "../kit/controls/many-columns.ts";
import { numbersIn } from "../kit/controls/own-columns.ts";
import { scatter } from "../kit/plots/points.ts";
import { code } from "./code.ts";
import { compute, loadingsOf, type Result } from "./compute.ts";
import { digitsView } from "./digits.ts";
import lesson from "./lesson.md";
import { lineView } from "./line.ts";
import { type LabContext, type Options, options } from "./options.ts";
import { biplot, cloudPlot, keptShares, screePlot, shareOf, sharesPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import { scriptsOf } from "./scripts.ts";
import * as words from "./words.ts";

const loading = (value: number | undefined): number => Number((value ?? 0).toFixed(3));

/** Its largest few terms. */
function componentFormula({ pca, table }: Result, k: number): Tex[] {
  const weights = loadingsOf(pca, k);
  const order = sort(range(weights.length), (j) => -Math.abs(at(weights, j))).slice(0, 3);
  const terms = order.map((j, i) => {
    const weight = tex`${loading(weights[j])}`;
    return highlight(`loading${j}`, tex`${i === 0 ? weight : signed(weight)}\,${at(table.columns, j).name}`);
  });
  return [tex`\text{component ${k + 1}} = {}`, ...terms, weights.length > 3 ? tex`{} + \dots` : tex``];
}

function loadingTable({ pca, table, standardize }: Result): Section {
  const first = range(Math.min(4, pca.sd.length)).filter((k) => shareOf(pca, k) > 0);
  const rows = [
    ...table.columns.map(({ name }, j) => ({
      term: `loading${j}`,
      cells: [name, ...first.map((k) => loading(loadingsOf(pca, k)[j]).toFixed(3).replace("-", "−"))],
    })),
    { cells: [{ strong: "Standard deviation" }, ...first.map((k) => figure(pca.sd[k]))] },
    { cells: [{ strong: "Share of variance" }, ...first.map((k) => percent(shareOf(pca, k)))] },
  ];
  return {
    id: "loadings",
    title: "Loadings",
    blocks: [
      { table: { caption: "Loadings", head: ["Component", ...first.map((k) => `${k + 1}`)], rows } },
      { aside: `They multiply each column less its mean${standardize ? ", over its standard deviation" : ""}.` },
    ],
  };
}

function cloudView(lab: LabContext, result: Result, rebuilt: NonNullable<Result["rebuilt"]>): View {
  const { pca } = result;
  return {
    tryThis: words.tryThis.cloud,
    stage: [
      cloudPlot(lab, result, rebuilt),
      { ...biplot(lab, result, 0, 1, 0), title: "The first two components", legend: [] },
      screePlot(pca, (k) => k < rebuilt.k),
    ],
    formula: [componentFormula(result, 0)],
    notices: [
      {
        tone: "info",
        text: `With ${plural(rebuilt.k, "component")}, ${percent(keptShares(pca)[rebuilt.k])} of the variance is kept.`,
      },
    ],
    sections: [loadingTable(result), { id: "cloud", title: "One at a time", blocks: [{ text: words.cloud }] }],
  };
}

function takenOver({ pca, table, standardize }: Result): Notice | false {
  const weights = loadingsOf(pca, 0);
  const j = maxIndex(weights, Math.abs);
  return (
    !standardize &&
    at(weights, j) > 0.95 && {
      tone: "warn",
      text: `The first component is nearly all “${at(table.columns, j).name}”, which has the largest variance in its own units.`,
    }
  );
}

function manyView(lab: LabContext, result: Result): View {
  const { pca, links } = result;
  const [a = 0, b = 1] = [lab.options.across, lab.options.up].map((k) => Math.min(k, pca.sd.length) - 1);
  const isShown = (k: number): boolean => k === a || k === b;
  return {
    tryThis: words.tryThis.many,
    stage: [
      biplot(lab, result, a, b),
      screePlot(pca, isShown),
      links && sharesPlot("links", `How well each goes with ${lab.options.labels}`, "R², %", links, isShown),
    ],
    formula: [componentFormula(result, a)],
    notices: [takenOver(result)],
    sections: [
      loadingTable(result),
      { id: "biplot", title: "Reading a biplot", blocks: [{ text: words.biplot }, { text: words.target }] },
    ],
  };
}

const data = {
  iris: { x: "sepal_length", y: "petal_width", z: "sepal_width", labels: "species", standardize: false },
  wine: { x: "total_phenols", y: "flavanoids", z: "alcohol", labels: "cultivar" },
  penguins: { x: "flipper_length_mm", y: "body_mass_g", z: "bill_depth_mm", labels: "species", without: ["year"] },
  auto: { x: "weight", y: "horsepower", z: "acceleration", labels: "mpg" },
  diabetes: { x: "tc", y: "ldl", z: "hdl", labels: "progression" },
  "four-points": { x: "x", y: "y", z: "", labels: "", standardize: false },
  blobs: { x: "x1", y: "x2", z: "x3", labels: "class", standardize: false },
};

function fieldsOf(lab: LabContext, result: Result | undefined): [main: Some<Field>, more: Some<Field>] {
  const view = lab.options.view;
  if (view === "digits") return [[lab.field("k"), lab.field("first")], []];
  const source = lab.dataField();
  const labels = lab.field("labels", {
    half: false,
    choices: [...choicesOf(columnsHolding(lab.data, "anything")), { value: "", label: "none" }],
  });
  const [standardize, pair] = [lab.field("standardize"), [lab.field("x"), lab.field("y")]];
  if (view === "line")
    return [
      [source, lab.field("angle"), lab.field("best"), lab.field("regression"), standardize],
      [...pair, ...sampleFields(lab)],
    ];
  if (view === "cloud")
    return [
      [source, lab.field("kept"), standardize],
      [...pair, lab.field("z"), labels, ...sampleFields(lab)],
    ];
  const all = featuresIn(lab.data, lab.options.labels);
  const others = (names: string[]): string[] => all.filter((name) => !names.includes(name));
  const component = (name: "across" | "up"): Field =>
    lab.field(name, { kind: "number", half: true, max: result?.pca.sd.length ?? 2 });
  return [
    [source, standardize, labels, component("across"), component("up")],
    [
      columnTicks("without", "Features", all, others(lab.options.without), (how) =>
        lab.set((now) => ({ without: others(how(others(now.without))) })),
      ),
      ...sampleFields(lab),
    ],
  ];
}

function controls(lab: LabContext, result: Result | undefined): Controls {
  const [view, { name }] = [lab.options.view, lab.data.source];
  // The wines have many columns to show, and the iris has not.
  const show = (to: Options["view"]): void => {
    if (to === "many" && name === "iris" && !isEdited(lab.data.edits)) lab.useData({ name: "wine" }, { view: to });
    else lab.set({ view: to });
  };
  const [main, more] = fieldsOf(lab, result);
  return { tabs: lab.field("view", { value: view, set: show }), main, more };
}

function viewFor(lab: LabContext, result: Result): View {
  if (result.line) return lineView(lab, result, result.line);
  if (!result.rebuilt) return manyView(lab, result);
  return (lab.options.view === "digits" ? digitsView : cloudView)(lab, result, result.rebuilt);
}

export const pca = defineLab({
  id: "pca",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  hasNoTarget: true,
  data,
  own(kinds) {
    const [x, y, z = ""] = numbersIn(kinds);
    const labels = (numbersIn(kinds).length > 2 && kinds.target) || (kinds.categories.at(-1) ?? "");
    return x && y ? { x, y, z, labels } : "two columns of numbers";
  },
  compute,
  controls,
  view(lab, result) {
    const [own, { notes, rows }] = [viewFor(lab, result), result.pca];
    return {
      ...own,
      notices: [
        ...(own.notices ?? []),
        notes.length > 0 && lab.options.view !== "digits" && { tone: "info", text: notes.join(" ") },
      ],
      scripts: [scriptsOf(lab, result)],
      withoutData: lab.options.view === "digits",
      dropped: lab.data.ids.length - rows.length,
    };
  },
  fallbackPlot: (lab) => (lab.options.view === "line" ? scatter(lab, lab.options.x, lab.options.y) : undefined),
});
