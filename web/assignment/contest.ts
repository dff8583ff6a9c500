// Scoring a model on the rows that were kept back.
import { ChalklineError } from "../data/error.ts";
import { type OwnSource, ownDataset } from "../data/own.ts";
import { rowCount } from "../data/table.ts";
import type { Measurement, Metric, Outcomes } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import { dataWith, inputsOf } from "../labs/kit/definition/inputs.ts";
import { findLab } from "../labs/labs.ts";
import { answersFor, entryOf, guessesFor, type Unseen } from "../labs/workbench/contest.ts";
import { bestOf, isMoreBetter, isShare, valueText } from "../labs/workbench/measures.ts";
import type { LabInputs } from "../labs/workbench/options.ts";
import { type Activity, inField } from "../lesson/activity.ts";
import type { Exercise } from "../lesson/exercise.ts";
import { sceneOf } from "../lesson/sketch.ts";
import { meaningsOf } from "../lesson/typed.ts";
import { clamp } from "../plot/span.ts";
import type { Scene } from "../scene/scene.ts";
import { divisionOf, editsOn, partOf } from "./rows.ts";

export interface Contest {
  metric: Metric;
  rows: number;
  /** The score that takes no work and earns no marks, and that of the lecturer's model, which earns them all. */
  baseline: number;
  benchmark: number;
  unseen: Unseen;
  guesses: Outcomes;
}

export interface Score extends Measurement {
  model: string;
  /** Rows that it could not answer, and for which the mean or the commonest class stood. */
  guessed: number;
}

export const workbenchInputs = async (engine: Remote, scene: Scene): Promise<LabInputs> =>
  (await inputsOf(engine, findLab(scene.lab), scene, undefined)) as LabInputs;

export async function scoreOf(
  engine: Remote,
  contest: Pick<Contest, "metric" | "unseen" | "guesses">,
  scene: Scene,
): Promise<Score> {
  const inputs = await workbenchInputs(engine, scene);
  const { model } = await entryOf(engine, inputs);
  const { outcomes, guessed } = await answersFor(engine, inputs, contest.unseen, contest.guesses);
  return { ...(await engine.bootstrapMeasure(outcomes, contest.metric)), model: model.name, guessed };
}

async function unseenIn(exercise: Exercise, activity: Activity): Promise<Unseen> {
  const { engine, step } = exercise;
  const whole = await sceneOf(step.scene, (formula) => exercise.value(formula));
  const source = whole.data as OwnSource;
  const kept = (await divisionOf(engine, activity, source))?.test ?? [];
  const edits = editsOn(whole.edits, kept, rowCount(ownDataset(source).table));
  // A row that the lecturer added is in the students' table.
  return dataWith(engine, partOf(source, kept), { ...edits, added: 0 });
}

/** Throws unless the lecturer's own model does better than the scene's, and than knowing nothing. */
export async function contestOf(exercise: Exercise, activity: Activity): Promise<Contest> {
  const { engine, index } = exercise;
  const setting = await inField(index, "scene", async () => {
    const [start, unseen] = [await workbenchInputs(engine, await exercise.scene()), await unseenIn(exercise, activity)];
    return { metric: (await entryOf(engine, start)).metric, unseen, guesses: await guessesFor(engine, start, unseen) };
  });
  const { metric, guesses } = setting;
  return inField(index, "check.reveal", async () => {
    const given = [
      (await engine.measurementOf(guesses, metric)).value,
      (await scoreOf(engine, setting, await exercise.scene())).value,
    ];
    const baseline = given[bestOf(metric, given)] ?? Number.NaN;
    const benchmark = (await scoreOf(engine, setting, await exercise.revealed())).value;
    // Either can be made perfect by a model that has learned nothing.
    if (metric === "precision" || metric === "recall")
      throw new ChalklineError(
        "activity",
        "Precision or recall alone cannot decide a contest. Choose another measure for the scene.",
      );
    if (isMoreBetter(metric) ? benchmark > baseline : benchmark < baseline)
      return { ...setting, rows: guesses.rows.length, baseline, benchmark };
    throw new ChalklineError(
      "activity",
      `On the rows that are kept back your model scores ${valueText(metric, benchmark)}, and a student who does nothing scores ${valueText(metric, baseline)}. Capture a better one.`,
    );
  });
}

/** From 0 at the baseline to 1 at the benchmark, in a straight line. */
export const shareEarned = ({ baseline, benchmark }: Contest, { value }: Score): number =>
  clamp((value - baseline) / (benchmark - baseline), [0, 1]) || 0;

/** What a student expects their model to score. A share may be typed as 18, 18 % or 0.18. */
export function estimateIn(typed: string | undefined, metric: Metric): number | undefined {
  const value = meaningsOf(typed ?? "")[0]?.value;
  return value !== undefined && isShare(metric) && value >= 1 && !typed?.includes("%") ? value / 100 : value;
}
