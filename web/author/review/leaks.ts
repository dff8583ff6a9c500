// A search for a question's answer in all that a student can bring up.
import { group } from "d3-array";
import type { Words } from "../../activity/words.ts";
import type { Issued } from "../../assignment/issuing.ts";
import { movesFor } from "../../assignment/shown-parts.ts";
import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { isSameSample } from "../../data/sources.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { type Move, movesOn } from "../../exercise/moves.ts";
import { type Passage, passagesOn } from "../../exercise/passages.ts";
import { type Screen, screenOf } from "../../exercise/screen.ts";
import { revealedOptions } from "../../exercise/solution-steps.ts";
import type { Emphasis } from "../../lab/emphasis.ts";
import { choosableParts } from "../../lab/parts.ts";
import { findLab } from "../../labs/labs.ts";
import { choicesOf, kindOf } from "../../questions/any-kind.ts";
import { readable } from "../../questions/kit/numerals.ts";
import { textPart } from "../../questions/kit/review.ts";
import { differ, withOptions } from "../../scene/scene.ts";
import { downloadsOf } from "./downloads.ts";

export interface Leak {
  index: number;
  /** The part of the lab to hide or to allow; or `text`, for the question's own. */
  part: string;
  /** A whole sentence, for the author. */
  says: string;
  /** The first plot and the question's text cannot be hidden. */
  canHide: boolean;
}

/** Every variant is searched as it opens. What a press brings up is alike in all, so it is searched in the first few. */
const mostPressed = 6;

/** A place that has the answer in a smaller share of the variants has it by chance. Small counts are often equal. */
const leastShare = (answer: string): number =>
  Number.isInteger(Number(answer)) && Math.abs(Number(answer)) < 100 ? 2 / 3 : 1 / 3;

interface Sighting extends Passage {
  /** The same in each variant in which that place has the answer. */
  place: string;
  variant: number;
  answer: string;
  /** What must be pressed first. */
  after?: Move | undefined;
}

/** The one move that would show what the step reveals, if controls alone can bring that about. */
async function wayToReveal(exercise: Exercise, moves: Move[]): Promise<Move | undefined> {
  const [start, end, options] = [await exercise.scene(), await exercise.revealed(), await revealedOptions(exercise)];
  if (!isSameSample(start.data, end.data) || differ(start.edits, end.edits)) return undefined;
  const needed = movesFor(
    moves.filter(({ kind }) => kind !== "gesture"),
    Object.keys(options),
  );
  return needed.every((move) => move) && needed[0] ? { ...needed[0], options } : undefined;
}

async function sightingsIn(
  exercise: Exercise,
  words: Words,
  emphasis: Emphasis,
  variant: number,
): Promise<{ sightings: Sighting[]; screen: Screen; answer: string } | undefined> {
  const { check } = exercise.step;
  const seeker = check && (await kindOf(check).review.seeker(check, exercise));
  if (!seeker) return undefined;
  const { answer } = seeker;
  const [{ engine, step }, scene, sightings] = [exercise, await exercise.scene(), [] as Sighting[]];
  const search = (screen: Screen, passages: Passage[], after?: Move): void => {
    for (const given of passages) {
      const passage = { ...given, text: readable(given.text) };
      for (const place of seeker.placesIn(passage, screen))
        sightings.push({
          ...passage,
          place: `${passage.part} ${passage.where} ${place}`,
          variant,
          answer,
          after,
        });
    }
  };
  const screen = await screenOf(engine, scene, emphasis);
  search(
    screen,
    [step.title, words.text, words.label].map((text) => ({ part: textPart, where: "", text })),
  );
  search(screen, passagesOn(screen));
  if (variant >= mostPressed) return { sightings, screen, answer };
  search(screen, await downloadsOf(engine, screen));
  const moves = await movesOn(screen);
  const way = await wayToReveal(exercise, moves);
  if (way && choicesOf(step.check).some(({ when }) => /\bafter\./.test(when)))
    sightings.push({
      part: way.part,
      where: "",
      text: "",
      place: way.part,
      variant,
      answer,
      after: way,
    });
  const searchAfter = async (move: Move): Promise<Screen | undefined> => {
    const moved = async (): Promise<Screen> =>
      screenOf(engine, withOptions(findLab(scene.lab), scene, move.options), emphasis);
    const next = await unlessRefused(moved());
    if (next) search(next, passagesOn(next), move);
    return next;
  };
  const isChoice = ({ kind }: Move): boolean => kind === "choice";
  for (const move of moves.filter(isChoice)) await searchAfter(move);
  // A student who has done what the question speaks of may look about from there.
  const revealed = way && (await searchAfter(way));
  if (revealed)
    for (const move of (await movesOn(revealed)).filter(isChoice))
      await searchAfter({ ...move, options: { ...way.options, ...move.options } });
  return { sightings, screen, answer };
}

function sentenceFor({ part, where, text, after }: Sighting, screen: Screen): string {
  const labels = Object.values(choosableParts(screen.parts)).flat();
  const label = labels.find(({ name }) => name === part)?.label;
  const name =
    part === textPart
      ? "the question’s own text"
      : label
        ? `“${label}”`
        : part === screen.panels[0]?.name
          ? "the first plot"
          : "the lab";
  if (!text) return `With ${name}, a student can try it and see what happens.`;
  const quoted = text.length > 140 ? `${text.slice(0, 140)}…` : text;
  return `${after ? `After “${after.label}”, the` : "The"} answer is in ${where || name}: “${quoted}”`;
}

/** One for each part that gives the answer of the question away, but for those that the step allows to. */
export async function leaksIn(
  { master, copy }: Issued,
  index: number,
  exercises: (() => Exercise)[],
  report: (share: number) => void,
): Promise<Leak[]> {
  const question = at(copy.questions, index);
  const searches: { sightings: Sighting[]; answer: string }[] = [];
  let firstScreen: Screen | undefined;
  for (const [variant, make] of exercises.entries()) {
    report(variant / exercises.length);
    const words = at(question.variants, variant);
    const search = await sightingsIn(
      make(),
      words,
      { shows: question.shows, marks: words.marks, asks: "marked" },
      variant,
    );
    if (!search) return [];
    // Only the first screen is needed later, and each holds a lab's results.
    firstScreen ??= search.screen;
    searches.push({ sightings: search.sightings, answer: search.answer });
  }
  const all = searches.flatMap(({ sightings }) => sightings);
  const answers = new Set(searches.map(({ answer }) => answer));
  const systematic = [...group(all, ({ place }) => place).values()].filter((same) => {
    const isOpening = same.some(({ after, where }) => !after && !where.startsWith("the export"));
    const searched = isOpening ? exercises.length : Math.min(mostPressed, exercises.length);
    // A number that is the same in every variant only happens to be some students' answer.
    const follows = answers.size === 1 || !same[0]?.text || new Set(same.map(({ answer }) => answer)).size > 1;
    return follows && new Set(same.map(({ variant }) => variant)).size >= leastShare(at(same, 0).answer) * searched;
  });
  const screen = firstScreen as Screen;
  const first = screen.view.layout === "flow" ? undefined : screen.panels[0]?.name;
  // What a press brings up in the first plot is mended by taking away that press.
  const partOf = ({ part, after }: Sighting): string => (part === first && after ? after.part : part);
  return Array.from(
    group(
      systematic.map((same) => same.find(({ after }) => !after) ?? at(same, 0)),
      partOf,
    ),
    ([part, [example]]) => ({
      index,
      part,
      says: sentenceFor(example as Sighting, screen),
      canHide: part !== first && part !== textPart,
    }),
  ).filter(({ part }) => !at(master.activity.steps, index).mayReveal?.includes(part));
}
