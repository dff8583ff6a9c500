// Progress in words, for the page and for a file.
import { short } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import type { Progress } from "./progress.ts";
import type { StepRecord } from "./progress-store.ts";

export const marksText = (points: number): string => `${short(points, 6)} ${points === 1 ? "mark" : "marks"}`;

export const summaryFile = "chalkline-summary.txt";

export function outcomeOf({ right, wrong, shown, again = 0 }: StepRecord): string {
  if (right + wrong + shown === 0) return "not tried";
  if (right === 1 && wrong + shown === 0) return "right first time";
  return [
    right > 0 && (right === 1 ? "right" : `right ${right} times`),
    wrong > 0 && plural(wrong, "wrong answer"),
    shown > 0 && "solution seen",
    right === 0 && again > 0 && "right after seeing the answer",
  ]
    .filter(Boolean)
    .join(", ");
}

/** Marks are told only if the lecturer has given some. */
export function scoreOf({ score, points, activity }: Progress): string {
  const right = `${score.right} of ${plural(score.of, "exercise")} right`;
  const hasPoints = activity.steps.some(({ check }) => check?.points !== undefined);
  return hasPoints ? `${right}, for ${short(points.earned, 6)} of ${marksText(points.of)}` : right;
}

export function summaryOf(all: Progress[], day: Date): string {
  const blocks = all.map((progress) =>
    [
      `${progress.activity.title}: ${scoreOf(progress)}`,
      ...progress.activity.steps.flatMap(({ title, check }, index) =>
        check && progress.score.tried > 0 ? [`  ${index + 1}. ${title}: ${outcomeOf(progress.of(index))}`] : [],
      ),
    ].join("\n"),
  );
  const date = day.toLocaleDateString("en-GB", { dateStyle: "long" });
  return `${[`Chalkline practice record, ${date}`, ...blocks].join("\n\n")}\n`;
}
