import { sum } from "d3-array";
import { at } from "../../core/lists.ts";
import { choicesOf } from "../../lab/context.ts";
import { defineLab, type SlowResult } from "../../lab/lab.ts";
import type { Controls, View } from "../../lab/view.ts";
import { briefly, withColumn } from "../../text/labels.ts";
import { percent } from "../../text/numbers.ts";
import { highlight, num, type Tex, tex } from "../../text/rich.ts";
import type { Field, Section } from "../../view/blocks.ts";
import { multiField } from "../kit/controls/fields.ts";
import { ownPlane } from "../kit/controls/own-columns.ts";
import { classPlanes } from "../kit/controls/presets.ts";
import { planeFields } from "../kit/controls/tasks.ts";
import { notesOn, trainingError } from "../kit/fits.ts";
import { planeOf, planePlot } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { categoriesIn, compute, knowsTruth, type Result, type SlowRequest, study } from "./compute.ts";
import lesson from "./lesson.md";
import { type LabContext, modelNames, options } from "./options.ts";
import { densitiesPlot, mainPlot, panelPlot, priorPlot, setPrior } from "./plots.ts";
import { readings } from "./readings.ts";
import { countSections, ruleTable } from "./tables.ts";
import * as words from "./words.ts";

const nameOf = (model: string): string => modelNames[model as keyof typeof modelNames] ?? "Logistic";

function formula({ fit, plane, working: { products, probed } }: Result): Tex[][] {
  const k = probed.codes?.[0] ?? 0;
  const rule = tex`\frac{${highlight("prior", tex`\text{prior}`)} \times ${highlight("density", tex`\Pr(x \mid y)`)}}{\text{sum of the products}}`;
  const numbers =
    sum(products) > 0
      ? [
          tex`{} = \frac{${highlight("product", num(products[k], 3))}}{${num(sum(products), 3)}}`,
          tex`{} = ${highlight("posterior", num(probed.probabilities?.[k], 3))}`,
        ]
      : [];
  return [[tex`\Pr(${withColumn(plane.target, at(fit.classes, k))} \mid x)`, tex`{} = ${rule}`, ...numbers]];
}

const ruleSection = (result: Result, title: string, fields: Field[] = []): Section => ({
  id: "rule",
  title,
  blocks: [fields.length > 0 && { fields }, { table: ruleTable(result) }],
});

function counting(lab: LabContext, result: Result): View {
  const { fit, plane, counts, row, working } = result;
  const fields = counts.map(
    ({ feature, rows }, j): Field => ({
      id: `case${j + 1}`,
      label: feature,
      ...{ kind: "choice", menu: true, half: true, choices: choicesOf(rows) },
      value: String(row.columns[j]?.values[0]),
      set: (label: string) => lab.set((now) => ({ case: { ...now.case, [feature]: label } })),
    }),
  );
  const out = fit.classes.filter((_, k) => working.factors.some(({ values }) => values[k] === 0));
  const notice = out.length > 0 && {
    notice: { tone: "warn", text: words.ruledOut(plane.target, out, out.length === fit.classes.length) } as const,
  };
  const rule = ruleSection(result, "One case", fields);
  return {
    layout: "flow",
    tryThis: words.tryThis.counts,
    stage: [{ ...rule, wide: true, blocks: [...rule.blocks, notice] }, ...countSections(result, lab.options.laplace)],
  };
}

function sideBySide(
  lab: LabContext,
  result: Result,
  later: SlowResult<SlowRequest, (number | undefined)[]> | undefined,
): View {
  const { panels, table } = result;
  const plots = panels.map((panel, i) => ({
    ...panelPlot(lab, result, panel),
    id: i === 0 ? "data" : panel.spec.model,
    title: nameOf(panel.spec.model),
    legend: [],
  }));
  const rows = panels.map(({ spec, drawn }, i) => ({
    cells: [
      nameOf(spec.model),
      percent(typeof drawn === "string" ? undefined : trainingError(drawn.fit)),
      later?.fresh ? percent(later.answer[i]) : "…",
    ],
  }));
  return {
    layout: "row",
    tryThis: words.tryThis.all,
    stage: plots,
    below: [{ key: panelPlot(lab, result, at(panels, 0)).legend ?? [] }],
    readout: [{ table: { caption: "Errors of the four models", head: ["Wrong", "Training", "Held out"], rows } }],
    notices: panels.map(
      ({ spec, drawn }) => typeof drawn === "string" && { tone: "warn", text: `${nameOf(spec.model)}: ${drawn}` },
    ),
    sections: [{ id: "shapes", title: "Three shapes of ellipse", wide: true, blocks: [{ table: words.shapes }] }],
    models: panels.map(
      ({ spec, drawn }) => typeof drawn !== "string" && { name: nameOf(spec.model), table, spec, foldSeed: 1 },
    ),
  };
}

function oneModel(lab: LabContext, result: Result): View {
  const { model, copies, x } = lab.options;
  return {
    layout: "pair",
    stage: [
      mainPlot(lab, result),
      ruleSection(result, "At the probe"),
      result.curves ? densitiesPlot(result, result.curves) : priorPlot(lab, result),
    ],
    formula: formula(result),
    notices: [model === "naive-bayes" && copies > 0 && { tone: "info", text: words.copied(x) }],
    sections: [{ id: "method", title: "Turning it round", wide: true, blocks: [{ text: words.rule }] }],
  };
}

function controls(lab: LabContext, result: Result | undefined): Controls {
  const { view, model, target, prior } = lab.options;
  const offered = categoriesIn(lab.data, target);
  const show = (to: typeof view): void =>
    to === "counts" && offered.length === 0 && lab.data.source.name !== "own"
      ? lab.useData({ name: "penguins" }, { view: to })
      : lab.set({ view: to });
  const priorField =
    result &&
    view !== "all" &&
    lab.field("prior", {
      label: `Prior of ${briefly(target, at(result.fit.classes, 1))}`,
      value: prior ?? Number(at(result.working.priors, 1).toFixed(2)),
      set: setPrior(lab),
    });
  const own =
    view === "counts"
      ? [
          lab.field("laplace"),
          priorField,
          multiField(
            "categories",
            "Features",
            offered,
            result?.counts.map(({ feature }) => feature) ?? [],
            (categories) => lab.set({ categories }),
          ),
        ]
      : [
          view === "one" && lab.field("model"),
          priorField,
          view === "one" && model === "naive-bayes" && lab.field("copies"),
          knowsTruth(lab) && lab.field("truth"),
        ];
  return {
    tabs: lab.field("view", { set: show }),
    main: [lab.dataField(), ...own],
    more: planeFields(lab, { resets: { prior: null } }),
  };
}

export const bayes = defineLab({
  id: "bayes",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: {
    ...classPlanes,
    heart: { x: "max_heart_rate", y: "age", target: "disease", categories: ["chest_pain", "resting_ecg"] },
  },
  own(kinds) {
    const found = ownPlane(kinds);
    const hasClasses =
      typeof found !== "string" && [...kinds.categories, ...kinds.coded, ...kinds.binaries].includes(found.target);
    return hasClasses ? found : "a column of numbers, and a column of classes to predict";
  },
  shows: ({ spec: { model }, target, numbers: [x, y = ""] }) =>
    (model === "lda" || model === "qda" || model === "naive-bayes") && !!x && { x, y, target, model },
  compute,
  slow: {
    request: ({ options: { view } }, { table, panels }: Result): SlowRequest | undefined =>
      view === "all" ? { table, specs: panels.map(({ spec }) => spec) } : undefined,
    run: study,
  },
  controls,

  view(lab, result, later) {
    const { fit, table, spec, row, truth } = result;
    const own = { one: oneModel, all: sideBySide, counts: counting }[lab.options.view](lab, result, later);
    return {
      models: [{ name: nameOf(spec.model), table, spec, probe: row, foldSeed: 1 }],
      ...own,
      notices: [notesOn(fit), ...(own.notices ?? []), truth && { tone: "info", text: words.best(truth.error) }],
      dropped: fit.dropped,
    };
  },

  fallbackPlot: (lab) => planePlot(lab, planeOf(lab.data, { ...lab.options, asClasses: true })),
});
