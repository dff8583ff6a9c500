import { holds } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import type { Review, Seeker } from "../kind.ts";
import { rightTextsOf, type WithChoices } from "./choices.ts";
import { numeralsIn, patternOf, readable } from "./numerals.ts";
import { sharingAmong, textPart } from "./review.ts";

/** The words of a right choice, where those of no wrong one are. A word or two would be found anywhere. */
async function seeker(check: WithChoices, exercise: Exercise): Promise<Seeker | undefined> {
  const choices = await Promise.all(
    check.choices.map(async ({ text, when }) => ({
      words: readable(await exercise.text(text))
        .toLowerCase()
        .replace(/[.*]/g, ""),
      isRight: holds(await exercise.value(when)),
    })),
  );
  const rights = choices.filter(({ isRight }) => isRight).map(({ words }) => words);
  if (rights.length === 0) return undefined;
  return {
    answer: rights.join("; "),
    placesIn({ text, part }) {
      const seen = text.toLowerCase().replace(/[.*]/g, "");
      const found = choices.filter(({ words }) => seen.includes(words));
      const isTelling = ({ words }: (typeof choices)[number]): boolean =>
        words.split(" ").length > 2 || (numeralsIn(words).join().length > 3 && part !== textPart);
      return found.some(isTelling) && found.every(({ isRight }) => isRight) ? [patternOf(text)] : [];
    },
  };
}

export const choicesReview: Review<WithChoices> = {
  seeker,
  sharing: (check, variants) =>
    sharingAmong(variants, async (exercise) => (await rightTextsOf(check, exercise)).join("\n")),
};
