// A workbench model, tried on rows that its maker has never had.
import { range } from "d3-array";
import { at } from "../core/lists.ts";
import { attempt, ChalklineError, isFault } from "../data/error.ts";
import { columnOf, pick, rowCount, type Table, takeRows } from "../data/table.ts";
import type { Metric, Outcomes } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import { learnerOf } from "../learners/all.ts";
import { analysisOf } from "./analysis.ts";
import { baseline, chosenIn, columnsFor, fittedOf, type Job, metricOf } from "./assessment.ts";
import type { LabInputs, Model } from "./options.ts";
import { neededBy, readied } from "./predict/case.ts";

/** The rows that were kept back, as they were read and as the lecturer set them up. */
export interface Unseen {
  uncoded: Table;
  table: Table;
}

export interface Entry {
  model: Model;
  target: string;
  metric: Metric;
}

/** Any rows that the student held out have done their job, so the model is fitted to those too. */
async function jobOf(engine: Remote, { data, options: given }: LabInputs): Promise<Job> {
  const options = { ...given, split: "none" as const, leaveOneOut: false };
  const analysis = await analysisOf(engine, data, options);
  if (analysis.obstacle) throw new ChalklineError("option", analysis.obstacle.text);
  return { analysis, options };
}

/** The chosen model. Throws if it cannot be fitted. */
export async function entryOf(engine: Remote, inputs: LabInputs): Promise<Entry> {
  const job = await jobOf(engine, inputs);
  await fittedOf(engine, job, chosenIn(job));
  return { model: chosenIn(job), target: job.analysis.target ?? "", metric: metricOf(job) };
}

/** The mean, or the commonest class, for each row that has a target. */
export async function guessesFor(engine: Remote, start: LabInputs, { table }: Unseen): Promise<Outcomes> {
  const job = await jobOf(engine, start);
  return engine.outcomesOf(
    pick(table, job.analysis.target ?? ""),
    (await fittedOf(engine, job, baseline)).fit.predictor,
  );
}

/** A row such as one with log(0) spoils a whole table, so the table is halved until it stands alone, up to this often. */
const mostTries = 60;

/** The chosen model's answers in place of the `guesses`, wherever it can give one. */
export async function answersFor(
  engine: Remote,
  inputs: LabInputs,
  unseen: Unseen,
  guesses: Outcomes,
): Promise<{ outcomes: Outcomes; guessed: number }> {
  const job = await jobOf(engine, inputs);
  const { fit, spec } = await fittedOf(engine, job, chosenIn(job));
  const target = job.analysis.target ?? "";
  const outcomes = {
    ...guesses,
    predicted: guesses.predicted.slice(),
    chances: guesses.chances.slice(),
    areMargins: !!learnerOf(fit).givesMargins,
  };
  const places = new Map(Array.from(guesses.rows, (row, i) => [row, i]));
  const features = columnsFor(job.analysis, spec).filter((name) => name !== target);
  const answer = async (rows: number[]): Promise<Outcomes> => {
    const read = await readied(engine, job, takeRows(pick(unseen.uncoded, ...neededBy(job)), rows));
    const { columns } = takeRows({ columns: [columnOf(unseen.table, target)] }, rows);
    return engine.outcomesOf({ columns: [...pick(read, ...features).columns, ...columns] }, fit.predictor);
  };
  const waiting = [range(rowCount(unseen.table))];
  for (const [tries, rows] of waiting.entries()) {
    const own = tries < mostTries && (await attempt(answer(rows)));
    if (isFault(own) && rows.length > 1)
      waiting.splice(tries + 1, 0, rows.slice(0, rows.length >> 1), rows.slice(rows.length >> 1));
    if (!own || isFault(own)) continue;
    const codes = own.classes.map((label) => guesses.classes.indexOf(label));
    for (const [i, row] of own.rows.entries()) {
      const place = places.get(at(rows, row)) as number;
      outcomes.predicted[place] = codes[at(own.predicted, i)] ?? at(own.predicted, i);
      if (guesses.chances.length > 0) outcomes.chances[place] = own.chances[i] ?? at(outcomes.predicted, place);
      places.delete(at(rows, row));
    }
  }
  return { outcomes, guessed: places.size };
}
