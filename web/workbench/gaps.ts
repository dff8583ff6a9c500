// The rows that a model loses to gaps, and the three ways to get them back.
import { sort } from "d3-array";
import { type Column, columnOf, isNumeric } from "../data/table.ts";
import { buttons } from "../labs/kit/controls/fields.ts";
import { grouped } from "../text/numbers.ts";
import { present } from "../view/blocks.ts";
import { unusedOf } from "./analysis.ts";
import { chosenIn, type Job, modelsOf } from "./assessment.ts";
import { columnsIn, unticked } from "./formula.ts";
import type { LabContext, Model } from "./options.ts";
import { change, changeSetup, type Panel } from "./part.ts";

export const fillings = {
  fill: "A gap gets the median, or the commonest label, of the rows that the model is trained on.",
  label: "A gap in a category becomes the label “missing”. A gap in a number gets the training rows’ median.",
};

const known = new WeakMap<Column, number[]>();

function gapsIn(column: Column): number[] {
  const { values } = column;
  const rows =
    known.get(column) ?? [...values.keys()].filter((row) => values[row] === null || Number.isNaN(values[row]));
  known.set(column, rows);
  return rows;
}

/** The chosen model's columns that have gaps in the training rows, with the most first. */
function gappyColumns(job: Job): Column[] {
  const { train, features } = job.analysis;
  const read = columnsIn(chosenIn(job).formula, features);
  const gappy = features.filter((name) => read.includes(name)).map((name) => columnOf(train.table, name));
  return sort(
    gappy.filter((column) => gapsIn(column).length > 0),
    (column) => -gapsIn(column).length,
  );
}

function leaveOut(lab: LabContext, { analysis }: Job, names: string[]): void {
  const others = analysis.features.filter((name) => !names.includes(name));
  const without = (model: Model): Model => ({
    ...model,
    formula: names.reduce((formula, name) => unticked(formula, name, others), model.formula),
  });
  changeSetup(
    lab,
    (now) => ({ ...now, unused: [...new Set([...unusedOf(analysis.data), ...names])] }),
    (now) => (now.models.length > 0 ? { models: modelsOf(analysis, now).map(without) } : {}),
  );
}

/** Where the model is chosen, a twentieth of the rows is worth a word. Elsewhere it is half. */
export function gapsPanel(lab: LabContext, job: Job): Panel | false {
  const { part, gaps } = job.options;
  if (gaps !== "drop" || job.analysis.obstacle || !["models", "inspect", "predict"].includes(part)) return false;
  const columns = gappyColumns(job);
  const [all, lost] = [job.analysis.train.positions.length, new Set(columns.flatMap(gapsIn)).size];
  if (lost === 0 || lost < all / (part === "models" ? 20 : 2)) return false;
  const listed = new Intl.ListFormat("en-GB").format(
    present([
      ...columns.slice(0, 5).map((column) => `“${column.name}” (${grouped(gapsIn(column).length)})`),
      columns.length > 5 && `${grouped(columns.length - 5)} more`,
    ]),
  );
  const hasLabels = columns.some((column) => !isNumeric(column));
  const remedies = present([
    { label: "Fill the gaps", primary: true, press: () => change(lab, { gaps: "fill" }) },
    hasLabels && {
      label: "Count “missing” as a label",
      press: () => change(lab, { gaps: "label" }),
    },
    {
      label: columns.length > 1 ? `Leave out these ${grouped(columns.length)} columns` : "Leave out this column",
      press: () =>
        leaveOut(
          lab,
          job,
          columns.map(({ name }) => name),
        ),
    },
  ]);
  return {
    id: "gaps",
    title: `${chosenIn(job).name} can use ${lost < all ? `only ${grouped(all - lost)}` : "none"} of the ${grouped(all)} rows`,
    wide: true,
    isTransient: true,
    blocks: [
      { text: `A row with a gap in a feature is left out. The gaps are in ${listed}.` },
      { fields: [buttons("remedies", remedies)] },
      {
        aside: `Filling uses the training rows’ median, or their commonest label.${hasLabels && columns.some(isNumeric) ? " With “missing” as a label, numbers are still filled." : ""}`,
      },
    ],
  };
}
