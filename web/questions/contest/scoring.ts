// Scoring a model on the rows that were kept back.
import { attempt, ChalklineError, isFault } from "../../data/error.ts";
import { type OwnSource, ownDataset } from "../../data/own.ts";
import { rowCount } from "../../data/table.ts";
import type { Measurement, Metric, Outcomes } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Answer } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { editsOn, partOf } from "../../exercise/rows.ts";
import { breachOf, rulesOf } from "../../exercise/rules.ts";
import { sceneOf } from "../../exercise/scene-template.ts";
import { inField, type Step } from "../../exercise/step.ts";
import { meaningsOf } from "../../exercise/typed.ts";
import { dataWith, inputsOf } from "../../lab/inputs.ts";
import { findLab } from "../../labs/labs.ts";
import { clamp } from "../../plot/span.ts";
import type { Scene } from "../../scene/scene.ts";
import {
  answersFor,
  bestOf,
  entryOf,
  guessesFor,
  isMoreBetter,
  isShare,
  type LabInputs,
  type Unseen,
  valueText,
} from "../../workbench/index.ts";
import type { Ranking, Score, Scored } from "../kind.ts";
import { divisionOf } from "./kept-back.ts";

export interface Contest extends Ranking {
  unseen: Unseen;
  guesses: Outcomes;
}

export const workbenchInputs = async (engine: Remote, scene: Scene): Promise<LabInputs> =>
  (await inputsOf(engine, findLab(scene.lab), scene, undefined)) as LabInputs;

export async function scoreOf(
  engine: Remote,
  contest: Pick<Contest, "metric" | "unseen" | "guesses">,
  scene: Scene,
): Promise<Omit<Score, "metric" | "estimate">> {
  const inputs = await workbenchInputs(engine, scene);
  const { model } = await entryOf(engine, inputs);
  const { outcomes, guessed } = await answersFor(engine, inputs, contest.unseen, contest.guesses);
  return { ...(await engine.bootstrapMeasure(outcomes, contest.metric)), model: model.name, guessed };
}

async function unseenIn(exercise: Exercise, steps: Step[]): Promise<Unseen> {
  const { engine, step } = exercise;
  const whole = await sceneOf(step.scene, (formula) => exercise.value(formula));
  const source = whole.data as OwnSource;
  const kept = (await divisionOf(engine, steps, source))?.test ?? [];
  const edits = editsOn(whole.edits, kept, rowCount(ownDataset(source).table));
  // A row that the lecturer added is in the students' table.
  return dataWith(engine, partOf(source, kept), { ...edits, added: 0 });
}

/** Throws unless the lecturer's own model does better than the scene's, and than knowing nothing. */
export async function contestOf(exercise: Exercise, steps: Step[]): Promise<Contest> {
  const { engine, index } = exercise;
  const setting = await inField(index, "scene", async () => {
    const [start, unseen] = [await workbenchInputs(engine, await exercise.scene()), await unseenIn(exercise, steps)];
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
export const shareEarned = ({ baseline, benchmark }: Contest, { value }: Measurement): number =>
  clamp((value - baseline) / (benchmark - baseline), [0, 1]) || 0;

export async function scoredIn(
  contest: Contest,
  exercise: Exercise,
  { scene, typed }: Answer,
  engine: Remote,
): Promise<Scored> {
  const start = await exercise.scene();
  const breach = await breachOf(engine, start, scene ?? start, await rulesOf(exercise));
  if (breach) return { kind: "unclear", share: 0, mistake: "breach", hint: breach.text };
  const { metric } = contest;
  const score = await attempt(scoreOf(engine, contest, scene ?? start));
  if (isFault(score)) return { kind: "unclear", share: 0, mistake: "failure", hint: score.fault };
  return {
    kind: "scored",
    share: shareEarned(contest, score),
    score: { ...score, metric, estimate: estimateIn(typed, metric) },
  };
}

/** What a student expects their model to score. A share may be typed as 18, 18 % or 0.18. */
export function estimateIn(typed: string | undefined, metric: Metric): number | undefined {
  const value = meaningsOf(typed ?? "")[0]?.value;
  return value !== undefined && isShare(metric) && value >= 1 && !typed?.includes("%") ? value / 100 : value;
}
