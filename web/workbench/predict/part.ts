import { range } from "d3-array";
import { frameIn } from "../../code/values.ts";
import { at } from "../../core/lists.ts";
import { attempt, ChalklineError, isFault } from "../../data/error.ts";
import { type Column, columnOf, isNumeric, labelsOf, pick, rowCount, type Table } from "../../data/table.ts";
import type { Fit, Prediction } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnsOf, csvOf } from "../../export/tables.ts";
import type { NumberColumn } from "../../plot/plot.ts";
import { extent } from "../../plot/span.ts";
import { withColumn } from "../../text/labels.ts";
import { figure, figuresApart, grouped, percent, short } from "../../text/numbers.ts";
import { plural, strong } from "../../text/rich.ts";
import type { Block, Field, Some } from "../../view/blocks.ts";
import { chosenIn, columnsFor, fittedOf, type Job, learnerFor, specOf, thresholdIn } from "../assessment.ts";
import { fillings } from "../gaps.ts";
import { aligned } from "../new-rows.ts";
import type { LabContext } from "../options.ts";
import type { PanelCode } from "../part.ts";
import { faultPanel, modelMenu, type Panel, type Part } from "../part.ts";
import { isTruths } from "../script/plan.ts";
import { type Case, caseAt, neededBy, positionOf, readied, rowOf, typicalCase } from "./case.ts";

interface Predicted extends Prediction {
  /** Those that the model has. */
  intervals: { name: string; lower: Float64Array; upper: Float64Array }[];
}

/** The one that was set in Inspect, if the model has two classes and their probabilities. */
const thresholdFor = (job: Job, { classes }: Fit): number | null => (classes.length === 2 ? thresholdIn(job) : null);

function thresholdText(job: Job, fit: Fit): Block | false {
  const threshold = thresholdFor(job, fit);
  const event = withColumn(job.analysis.target ?? "", fit.classes[1] ?? "");
  return (
    threshold !== null && { aside: `It predicts ${event} from a chance of ${short(threshold)}, as set in Inspect.` }
  );
}

async function predicted(engine: Remote, job: Job, fit: Fit, rows: Table): Promise<Predicted> {
  const [made, threshold] = [{ ...(await engine.predict(fit, rows)) }, thresholdFor(job, fit)];
  const { labels, probabilities } = made;
  if (threshold !== null && labels && probabilities)
    made.labels = labels.map((label, i) => label && at(fit.classes, Number(at(probabilities, 2 * i + 1) >= threshold)));
  const intervals: Predicted["intervals"] = [];
  for (const interval of ["confidence", "prediction"] as const) {
    const found = await attempt(engine.predict(fit, rows, { interval }));
    if (!isFault(found) && found.lower && found.upper)
      intervals.push({ name: interval, lower: found.lower, upper: found.upper });
  }
  return { ...made, intervals };
}

export async function caseOf(engine: Remote, job: Job): Promise<Case> {
  const { analysis, options } = job;
  const [names, position] = [neededBy(job), positionOf(analysis, options.row)];
  const start =
    position === undefined
      ? await typicalCase(engine, analysis, analysis.train.table, names)
      : caseAt(analysis, position, names);
  return Object.fromEntries(
    Object.entries(start).map(([name, value]) => [
      name,
      Object.hasOwn(options.case, name) ? (options.case[name] ?? value) : value,
    ]),
  );
}

function rowField(lab: LabContext, { analysis, options }: Job): Field {
  const isMissing = options.row !== null && positionOf(analysis, options.row) === undefined;
  return {
    id: "row",
    label: "Start from a row of the table",
    kind: "text",
    example: "its number",
    value: String(options.row ?? ""),
    set: (text) =>
      lab.set({ row: /^\s*\d[\d,]{0,8}\s*$/.test(text) ? Number(text.replaceAll(",", "")) : null, case: {} }),
    remark: isMissing ? { tone: "warn", text: `The table has no row ${grouped(options.row ?? 0)}.` } : undefined,
  };
}

/** What a row of the table really had, unless it was changed or is sealed. */
function truthText({ analysis, options }: Job): Block | false {
  const { target = "", test, train } = analysis;
  const position = positionOf(analysis, options.row);
  if (position === undefined || Object.keys(options.case).length > 0) return false;
  const row = `Row ${grouped(options.row ?? 0)}`;
  if (options.sealed && test?.positions.includes(position))
    return { text: `${row} is a test row, so its “${target}” stays sealed.` };
  const truth = caseAt(analysis, position, [target])[target] ?? "";
  if (truth === "") return { text: `${row} has no value of “${target}”.` };
  const seen = train.positions.includes(position) ? "is a training row" : "is not a training row";
  return { text: `${row} ${seen}, and has ${withColumn(target, typeof truth === "string" ? truth : short(truth))}.` };
}

export async function predictionFor(engine: Remote, job: Job, values: Case): Promise<Predicted & { row: Table }> {
  const { fit } = await fittedOf(engine, job, chosenIn(job));
  const row = await readied(engine, job, rowOf(job.analysis, values));
  return { ...(await predicted(engine, job, fit, row)), row };
}

function caseField(lab: LabContext, column: Column, value: number | string): Field {
  const { name } = column;
  const set = (to: number | string): void => lab.set((now) => ({ case: { ...now.case, [name]: to } }));
  const common = { id: `case-${name}`, label: name, half: true, set };
  if (isNumeric(column)) return { ...common, kind: "number", value: value === "" ? Number.NaN : Number(value) };
  const labels = labelsOf(column);
  if (labels.length > 60) return { ...common, kind: "text", value: String(value) };
  const choices = (value === "" ? ["", ...labels] : labels).map((each) => ({
    value: each,
    label: each || "(missing)",
  }));
  return { ...common, kind: "choice", menu: true, choices, value: String(value) };
}

function answerBlocks(
  { analysis }: Job,
  { classes, status }: Fit,
  values: Case,
  { values: numbers, labels, probabilities, intervals, notes = [] }: Predicted,
): Some<Block> {
  const { target = "", train } = analysis;
  const meanings: Record<string, string> =
    classes.length > 0
      ? { confidence: `the chance of ${classes[1]}` }
      : { confidence: `the mean ${target} of such cases`, prediction: `the ${target} of one new case` };
  const beyond = Object.entries(values).filter(([name, value]) => {
    const { values: known } = columnOf(train.table, name);
    return (
      value !== "" &&
      known instanceof Float64Array &&
      (Number(value) < extent(known)[0] || Number(value) > extent(known)[1])
    );
  });
  const ends = (lower: number | undefined, upper: number | undefined): string =>
    (classes.length > 0 ? [lower, upper].map((end) => percent(end)) : figuresApart([lower, upper], 4)).join(" to ");
  return [
    { text: strong(withColumn(target, labels?.[0] ?? figure(numbers?.[0]))) },
    probabilities && {
      areShares: true,
      bars: classes.map((label, ink) => ({
        label: withColumn(target, label),
        value: probabilities[ink] ?? 0,
        text: percent(probabilities[ink]),
        ink,
      })),
    },
    ...intervals.map(({ name, lower, upper }) => ({
      text: `95 % ${name} interval, for ${meanings[name]}: ${ends(lower[0], upper[0])}.`,
    })),
    status === "separated" && {
      aside: "There is no confidence interval, because some coefficients have no finite estimate.",
    },
    ...notes.map((text): Block => ({ notice: { tone: "warn", text } })),
    beyond.length > 0 && {
      notice: {
        tone: "warn",
        text: `No training row is as far out as ${beyond.map(([name, value]) => withColumn(name, short(Number(value)))).join(", or ")}.`,
      },
    },
  ];
}

async function fromFile(engine: Remote, job: Job, given: Table, title: string): Promise<Some<Block>> {
  const { fit } = await fittedOf(engine, job, chosenIn(job));
  const names = neededBy(job);
  const rows =
    names.length > 0 ? await readied(engine, job, aligned(job.analysis.data.uncoded, given, title, names)) : given;
  const {
    values,
    labels = [],
    probabilities,
    margins,
    intervals,
    unseen,
    notes = [],
  } = await predicted(engine, job, fit, rows);
  const answers = values ?? labels;
  const added: [string, ArrayLike<number | string | null>][] = [
    [`predicted ${job.analysis.target}`, answers],
    ...(probabilities ? fit.classes : []).map((name, k): (typeof added)[0] => [
      `probability ${name}`,
      probabilities?.filter((_, i) => i % fit.classes.length === k) ?? [],
    ]),
    ...(margins ? [[`margin for ${fit.classes[1]}`, margins] as (typeof added)[0]] : []),
    ...intervals.flatMap(({ name, lower, upper }): typeof added => [
      [`${name} lower`, lower],
      [`${name} upper`, upper],
    ]),
  ];
  const isUnseen = new Set(unseen);
  if (unseen)
    added.push(["has a new category", range(rowCount(given)).map((row) => (isUnseen.has(row) ? "yes" : "no"))]);
  const blank = [...answers].filter((answer) => answer === null || Number.isNaN(answer)).length;
  const cell = (value: number | string | null | undefined): string =>
    typeof value === "string" ? value : figure(value ?? undefined);
  const first = range(Math.min(5, rowCount(given))).map((row) => ({
    cells: [String(row + 1), ...added.map(([, cells]) => cell(cells[row]))],
  }));
  const columns: NumberColumn[] = [...columnsOf(given), ...added];
  return [
    { text: `${plural(rowCount(given) - blank, "row")} of ${title} predicted by ${chosenIn(job).name}.` },
    thresholdText(job, fit),
    blank > 0 && {
      notice: {
        tone: "warn",
        text: `There is no prediction for ${plural(blank, "row")} with a gap in a feature. In Table, you can have gaps filled.`,
      },
    },
    ...notes.map((text): Block => ({ notice: { tone: "warn", text } })),
    { table: { caption: "The first predictions", head: ["Row", ...added.map(([name]) => name)], rows: first } },
    {
      fields: [
        {
          id: "save",
          label: "Save them all (CSV)",
          kind: "save",
          primary: true,
          file: "predictions.csv",
          contents: async () => csvOf(columns),
        },
      ],
    },
  ];
}

function filePanel(job: Job): Panel {
  const id = `rows ${JSON.stringify([job.analysis, specOf(job, chosenIn(job))])}`;
  return {
    id: "file",
    title: "A file of new rows",
    wide: true,
    isTransient: true,
    blocks: [
      {
        fields: [
          {
            id,
            label: "Choose a file to predict…",
            kind: "open",
            take: (table, title, engine) => fromFile(engine, job, table, title),
          },
        ],
      },
    ],
  };
}

export const predict: Part = {
  tryThis: "Type a case or pick a row, and follow the arithmetic. Or bring a file of new rows.",
  controls: (lab, job) => [modelMenu(lab, job), rowField(lab, job)],

  async study(engine, job) {
    const { analysis } = job;
    const model = chosenIn(job);
    const fitted = await attempt(fittedOf(engine, job, model));
    if (isFault(fitted)) return () => [faultPanel("prediction", model.name, fitted)];
    const values = await caseOf(engine, job);
    const work = async (): Promise<Some<Panel>> => {
      const made = await predictionFor(engine, job, values);
      const gaps = Object.keys(values).filter((name) => values[name] === "");
      if (made.labels?.[0] === null || Number.isNaN(made.values?.[0]))
        throw new ChalklineError(
          "no-rows",
          gaps.length > 0
            ? `This case has a gap in ${gaps.map((name) => `“${name}”`).join(", ")}. Give it a value, or have gaps filled in Table.`
            : "A feature cannot be worked out from these values.",
        );
      const arithmetic = await learnerFor(model).arithmetic(engine, fitted, made.row);
      const row = pick(made.row, ...columnsFor(analysis, fitted.spec).filter((name) => name !== analysis.target));
      const code: PanelCode | false = row.columns.length > 0 &&
        gaps.length === 0 && {
          part: "new case",
          values: {
            row: (language) => frameIn(language, row, analysis.train.table),
            truths: row.columns.map(({ name }) => name).filter((name) => isTruths(columnOf(analysis.data.table, name))),
            intervals: made.intervals.map(({ name }) => name),
            classifies: fitted.classifies,
          },
        };
      const told = Object.entries(values)
        .map(([name, value]) => withColumn(name, typeof value === "string" ? value || "missing" : short(value)))
        .join(", ");
      return [
        {
          id: "prediction",
          title: `${model.name} predicts`,
          blocks: [
            ...answerBlocks(job, fitted.fit, values, made),
            truthText(job),
            thresholdText(job, fitted.fit),
            gaps.length > 0 && job.options.gaps !== "drop" && { aside: fillings[job.options.gaps] },
            told !== "" && { aside: `For ${told}.` },
          ],
          ...(code && { code }),
        },
        { id: "arithmetic", title: "How it gets there", blocks: arithmetic },
      ];
    };
    const panels = await attempt(work());
    return (now, lab) => [
      lab && {
        id: "case",
        title: "A new case",
        wide: true,
        isTransient: true,
        blocks: [
          {
            fields: Object.entries(values).map(([name, value]) =>
              caseField(
                lab,
                columnOf(analysis.train.table, name),
                Object.hasOwn(now.options.case, name) ? (now.options.case[name] ?? value) : value,
              ),
            ),
          },
        ],
      },
      ...(isFault(panels) ? [faultPanel("prediction", "There is no prediction", panels)] : panels),
      lab && filePanel(job),
    ];
  },
};
