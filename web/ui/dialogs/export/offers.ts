// All that a lab's present view can be exported as.
import { dataFileOf, mostRowsInline, rowsOf } from "../../../code/rows.ts";
import { scriptOf } from "../../../code/script.ts";
import type { Language } from "../../../code/values.ts";
import { rowCount, type Table } from "../../../data/table.ts";
import type { Remote } from "../../../engine/remote.ts";
import { type ExportedModel, type Model, modelOf } from "../../../export/model.ts";
import { modelScript } from "../../../export/script.ts";
import {
  columnsOf,
  csvOf,
  descentColumns,
  latexFormula,
  latexTable,
  predictionColumns,
} from "../../../export/tables.ts";
import { allPlots, sharedKey, type View } from "../../../lab/view.ts";
import { learnerOf } from "../../../learners/all.ts";
import type { LegendEntry, Plot } from "../../../plot/plot.ts";
import { present } from "../../../view/blocks.ts";

export type Offer = { group: string; label: string; file: string } & (
  | { text(): string | Promise<string> }
  | { plot: Plot; key: LegendEntry[] }
);

function modelOffers(engine: Remote, shown: ExportedModel): Offer[] {
  const { name: group, spec, table } = shown;
  const offer = (label: string, file: string, write: (model: Model) => string | Promise<string>): Offer => ({
    group,
    label,
    file,
    text: async () => write(await modelOf(engine, shown)),
  });
  const { coefficients } = learnerOf(spec);
  return present([
    offer("Same in R", "chalkline.R", (model) => modelScript(engine, "r", model)),
    offer("Same in Python", "chalkline.py", (model) => modelScript(engine, "python", model)),
    coefficients &&
      offer("Coefficients (CSV)", "coefficients.csv", async (model) => csvOf(await coefficients(engine, model.fit))),
    coefficients &&
      offer("Coefficients (LaTeX)", "coefficients.tex", async (model) =>
        latexTable(await coefficients(engine, model.fit)),
      ),
    offer("Predictions (CSV)", "predictions.csv", async (model) => csvOf(await predictionColumns(engine, model))),
    "solver" in spec &&
      spec.solver === "descent" &&
      offer("Descent steps (CSV)", "descent.csv", (model) => csvOf(descentColumns(model))),
    rowCount(table) > mostRowsInline &&
      offer("The model's data (CSV)", dataFileOf(table), () => csvOf(columnsOf(table))),
  ]);
}

export function offersOf(engine: Remote, view: View, data: Table): Offer[] {
  const plots = allPlots(view);
  const staged = allPlots(view).length;
  const figure = (plot: Plot): Offer => ({
    group: plots.indexOf(plot) < staged ? "Figures (PNG)" : "More figures (PNG)",
    label: plot.title,
    file: `${plot.id}.png`,
    plot,
    key: [...present(plot.legend), ...sharedKey(view)],
  });
  const group = "This lab";
  const withData = !view.withoutData;
  const script = (language: Language): string =>
    scriptOf(language, "", ...present([withData && rowsOf(data), ...(view.scripts ?? [])]));
  return present([
    ...plots.slice(0, staged).map(figure),
    withData && {
      group,
      label: "Data, with your edits (CSV)",
      file: rowCount(data) > mostRowsInline && view.scripts ? dataFileOf(data) : "chalkline-data.csv",
      text: () => csvOf(columnsOf(data)),
    },
    view.formula && {
      group,
      label: "Formula (LaTeX)",
      file: "formula.tex",
      text: () => latexFormula(present(view.formula)),
    },
    view.scripts && { group, label: "Same in R", file: "chalkline.R", text: () => script("r") },
    view.scripts && { group, label: "Same in Python", file: "chalkline.py", text: () => script("python") },
    ...(view.files ?? []).map(({ text, ...file }): Offer => ({ group, ...file, text: () => text(engine) })),
    ...present(view.models).flatMap((shown) => modelOffers(engine, shown)),
    ...plots.slice(staged).map(figure),
    ...plots.map((plot) => ({ ...figure(plot), group: "Figures (SVG)", file: `${plot.id}.svg` })),
    ...plots.map(
      (plot): Offer => ({
        group: "The numbers in a figure (CSV)",
        label: plot.title,
        file: `${plot.id}.csv`,
        text: () => csvOf(plot.numbers),
      }),
    ),
  ]);
}
