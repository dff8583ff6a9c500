// Progress in words, for the page and for a file.
import { plural } from "../text/rich.ts";
import type { Progress, Tally } from "./progress.ts";

export const summaryFile = "chalkline-summary.txt";

export function outcomeOf({ right, wrong, shown, again = 0 }: Tally): string {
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

export const scoreOf = ({ score }: Progress): string => `${score.right} of ${plural(score.of, "exercise")} right`;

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
