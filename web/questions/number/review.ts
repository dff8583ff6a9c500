import { at } from "../../core/lists.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { type Screen, screenOf } from "../../exercise/screen.ts";
import { agrees } from "../../exercise/typed.ts";
import { allPlots } from "../../lab/view.ts";
import { marksOf } from "../../plot/plot.ts";
import type { Review, Seeker } from "../kind.ts";
import { gives, numeralsIn, patternOf } from "../kit/numerals.ts";
import { sharingAmong } from "../kit/review.ts";
import { isOfOwnScene, type NumberCheck } from "./schema.ts";

async function seeker(check: NumberCheck, exercise: Exercise): Promise<Seeker | undefined> {
  // A student is meant to report what their own lab shows.
  if (isOfOwnScene(check)) return undefined;
  const answer = await exercise.value(check.answer);
  const isAnswer = (written: string): boolean => gives(written, answer, check.tolerance ?? {});
  const isInData = ({ data }: Screen, written: string): boolean =>
    data.table.columns.some(
      ({ values }) =>
        values instanceof Float64Array &&
        values.some((value) => Math.abs(value) === Number(written.replaceAll(",", ""))),
    );
  /** Such as a car called “rx-7”. */
  const withoutNames = (text: string, { data }: Screen): string =>
    text
      .split(" | ")
      .filter((cell) => !data.table.columns.some(({ values }) => Array.isArray(values) && values.includes(cell)))
      .join(" | ");
  return {
    answer: answer.toPrecision(9),
    placesIn({ text: whole, hasRows }, screen) {
      if (!numeralsIn(whole).some(isAnswer)) return [];
      const text = withoutNames(whole, screen);
      const all = numeralsIn(text);
      const found = all.flatMap((written, i) => (isAnswer(written) ? { written, i } : []));
      // A row of a table starts with its number.
      const isRow =
        found.length > 0 && (hasRows || (all.length > 3 && all.slice(1).every((each) => isInData(screen, each))));
      return found.flatMap(({ written, i }) =>
        isRow && ((i === 0 && !hasRows) || isInData(screen, written)) ? [] : `${patternOf(text)} ${i}`,
      );
    },
  };
}

/** A careful eye can place a point to about this share of its axis. */
const sharpness = 1 / 400;

/** Whether the answer is the position of a marked point, and reading that off the axis would earn the marks. */
async function isReadOffPlot(check: NumberCheck, exercise: Exercise, shows: string[]): Promise<boolean> {
  const answer = await exercise.value(check.answer);
  const { view } = await screenOf(exercise.engine, await exercise.scene(), { shows, marks: [], asks: "marked" });
  return allPlots(view).some((plot) =>
    marksOf(plot)
      .flatMap(({ contents }) => contents.flatMap((each) => (each.kind === "spot" ? [each.at] : [])))
      .some((point) =>
        [plot.x, plot.y].some(({ domain: [from, to] }, axis) => {
          const read = { value: answer + sharpness * (to - from), slack: 0, digits: 0 };
          return (
            Math.abs(at(point, axis) - answer) < 1e-6 * Math.abs(answer) && agrees(read, answer, check.tolerance ?? {})
          );
        }),
      ),
  );
}

export const numberReview: Review<NumberCheck> = {
  seeker,
  sharing: ({ answer, tolerance = {} }, variants) =>
    sharingAmong(
      variants,
      (exercise) => exercise.value(answer),
      (truth, value) => agrees({ value, slack: 0, digits: 0 }, truth, tolerance),
    ),
  isReadOffPlot,
};
