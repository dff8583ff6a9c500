// Trying every variant of an assignment, which gives the lecturer's master and the students' copy.
import { range, sort } from "d3-array";
import type { Activity } from "../activity/activity.ts";
import { validate } from "../activity/validation.ts";
import { drawVariant } from "../activity/variants.ts";
import { wordsOf } from "../activity/words.ts";
import { digestOf } from "../core/digest.ts";
import { at } from "../core/lists.ts";
import { attempt, isFault } from "../data/error.ts";
import type { OwnSource } from "../data/own.ts";
import { isSameSource } from "../data/sources.ts";
import type { Remote } from "../engine/remote.ts";
import { Exercise, type Narrowing } from "../exercise/exercise.ts";
import { Markup, termIn } from "../exercise/markup.ts";
import { tooLarge } from "../exercise/rows.ts";
import { ActivityError, pointsOf, type Step } from "../exercise/step.ts";
import { kindOf, withholding } from "../questions/any-kind.ts";
import { withReferences } from "../storage/references.ts";
import { plural } from "../text/rich.ts";
import type { Copy, Question, QuestionVariant } from "./copy.ts";
import { assignmentId, type Master, narrowingFor, strictly, type Variant } from "./master.ts";
import { shownIn } from "./shown-parts.ts";

export const usualVariants = 100;

/** How many samples are tried for one variant, before the fault is taken to be the question's. */
const mostSamples = 10;

export interface Issued {
  master: Master;
  copy: Copy;
}

const isShuffled = ({ check }: Step): boolean => !!check && !!kindOf(check).student.isShuffled?.(check);

export const hasOwnNumbers = ({ draw, sample }: Step): boolean => Object.keys(draw).length > 0 || sample !== undefined;

/** The editor's lab has every row, so a fault that only a sample has would look like none. */
async function withCause(
  error: ActivityError,
  steps: [number, Step][],
  onAllRows: (index: number, step: Step) => Promise<Exercise>,
): Promise<ActivityError> {
  const [index, step] = steps.find(([place]) => place === error.step) ?? [];
  if (index === undefined || !step?.sample || isFault(await attempt(onAllRows(index, step)))) return error;
  if (error.problem.startsWith(tooLarge)) return new ActivityError(index, "sample", error.problem);
  const advice =
    kindOf(step.check)?.answerIs === "scene"
      ? "Compare the goal with a reading of the student’s own rows, and not with a fixed number, or make the sample larger."
      : "Make the sample larger.";
  const cause = `It works on the whole table, which the lab here shows, but not on a student’s sample of ${plural(step.sample, "row")}.`;
  return new ActivityError(index, error.field, `${error.problem} ${cause} ${advice}`);
}

/** The exercises of one variant, by step. The steps on a sample must all be sound on the same one. */
export async function tried(
  engine: Remote,
  steps: [number, Step][],
  withhold: Narrowing,
  number: number,
): Promise<{ exercises: Map<number, Exercise>; sample: number }> {
  const exercises = new Map<number, Exercise>();
  const drawn = (index: number, step: Step, sample?: number): Promise<Exercise> =>
    drawVariant(
      engine,
      strictly(step),
      index,
      number + 1,
      narrowingFor(engine, withhold, step, sample),
      exercises.get(index - 1),
    );
  for (const [index, step] of steps) if (!step.sample) exercises.set(index, await drawn(index, step));
  for (let sample = number * mostSamples + 1; ; sample++) {
    try {
      for (const [index, step] of steps) if (step.sample) exercises.set(index, await drawn(index, step, sample));
      return { exercises, sample };
    } catch (error) {
      if (!(error instanceof ActivityError)) throw error;
      if (sample % mostSamples === 0) throw await withCause(error, steps, drawn);
    }
  }
}

async function questionVariantOf(
  exercise: Exercise,
  withhold: Narrowing,
  tables: OwnSource[],
  seed: number,
): Promise<QuestionVariant> {
  const { engine, step, index, drawn } = exercise;
  const { data, ...scene } = await new Exercise(engine, step, index, drawn, withhold).scene();
  if (data.name === "own" && !tables.some((table) => isSameSource(table, data))) tables.push(data);
  return {
    ...(await wordsOf(exercise)),
    scene: { ...scene, data: data.name === "own" ? tables.findIndex((table) => isSameSource(table, data)) : data },
    sample: step.sample && seed,
    rules: step.check && (await kindOf(step.check).judging.rules(step.check, exercise)),
  };
}

/** Those that the questions themselves use. The others may belong to a hint or a solution. */
function sourcesOf({ terms, pictures = {} }: Activity, questions: Question[]): Pick<Copy, "terms" | "pictures"> {
  const [linked, shown] = [new Set<string | undefined>(), new Set<string>()];
  for (const { text, label } of questions.map(({ variants }) => at(variants, 0)))
    new Markup(`${text}\n\n${label}`).walk((token) => {
      if (token.type === "link") linked.add(termIn(token.href));
      if (token.type === "image") shown.add(token.href);
    });
  return {
    terms: Object.fromEntries(Object.entries(terms).filter(([name]) => linked.has(name))),
    pictures: Object.fromEntries(Object.entries(pictures).filter(([name]) => shown.has(name))),
  };
}

const questionOf = ({ id, title, check, sample, carryOn }: Step): Question => ({
  ...{ id, title, shows: [], sample, kind: check?.kind, points: pointsOf(check) },
  ...(carryOn && { carryOn }),
  told: {},
  variants: [],
});

/** `engines` gives a fresh one for each variant, so that what one has worked out is let go. Throws at the first fault. */
export async function issue(
  engines: () => Remote,
  activity: Activity,
  count = activity.variants ?? usualVariants,
  onProgress: (share: number) => void = () => {},
): Promise<Issued> {
  await validate(engines(), activity);
  const withhold = withholding(engines(), activity);
  const [questions, tables] = [activity.steps.map(questionOf), [] as OwnSource[]];
  const variants = activity.steps.map((): Variant[] => []);
  const latest = new Map<number, QuestionVariant>();
  for (let number = 0; number < count; number++) {
    onProgress(number / count);
    const engine = engines();
    const steps = [...activity.steps.entries()].filter(([, step]) => number === 0 || hasOwnNumbers(step));
    const { exercises, sample } = await tried(engine, steps, withhold, number);
    for (const [index, step] of activity.steps.entries()) {
      const [exercise, question] = [exercises.get(index), at(questions, index)];
      if (!exercise && !isShuffled(step)) continue;
      if (exercise) latest.set(index, await questionVariantOf(exercise, withhold, tables, sample));
      if (exercise && number === 0) {
        const { check } = exercise.step;
        question.shows = await shownIn(exercise);
        if (check) question.told = await kindOf(check).student.tell(check, exercise, activity.steps);
      }
      const posed = latest.get(index) as QuestionVariant;
      // By its id, so that another step put before it leaves the students' answers standing.
      const seed = Number.parseInt(digestOf([step.id, number], 12), 16);
      const lots = isShuffled(step) && (await engine.uniformColumn(posed.choices.length, seed));
      const order = lots && sort(range(lots.length), (place) => lots[place]);
      question.variants.push(order ? { ...posed, choices: order.map((place) => at(posed.choices, place)) } : posed);
      at(variants, index).push({
        drawn: exercise?.drawn ?? {},
        ...(step.sample && { sample }),
        ...(order && { order }),
      });
    }
  }
  const contents = {
    id: assignmentId(activity),
    title: activity.title,
    ...sourcesOf(activity, questions),
    tables,
    questions,
  };
  // A master of another format would take a student for one who had other numbers.
  const format = 2;
  const edition = digestOf([format, withReferences(contents)], 16);
  return { master: { format, edition, madeAt: Date.now(), variants, activity }, copy: { ...contents, edition } };
}
