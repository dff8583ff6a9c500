import { html, nothing } from "lit";
import type { Breach } from "../../exercise/rules.ts";
import { meaningsIn, notANumber, type Tolerance, toleranceText } from "../../exercise/typed.ts";
import { differ } from "../../scene/scene.ts";
import { short } from "../../text/numbers.ts";
import type { StudentView } from "../kind.ts";
import { lineAnswer, typedInBrief } from "../kit/boxes.ts";
import { standingAfter } from "../kit/standing.ts";
import { isOfOwnScene, type NumberCheck } from "./schema.ts";

export interface ToldTolerance {
  tolerance: Tolerance | undefined;
  isOfOwnScene?: true;
}

/** So that a slip of the keyboard shows now, and not in the marks. */
function readingOf(label: string, typed = ""): string {
  const meanings = [...new Set(meaningsIn(label, typed).map(({ value }) => short(value, 10)))];
  return meanings.length > 0
    ? `Read as ${meanings.join(" or ")}.${meanings.length > 1 ? " If either is right, you get the marks." : ""}`
    : typed.trim() && notANumber;
}

export const numberForStudent: StudentView<NumberCheck, ToldTolerance> = {
  tell: async (check) => ({ tolerance: check.tolerance, ...(isOfOwnScene(check) && { isOfOwnScene: true }) }),
  answerBox(answering) {
    const {
      told: { tolerance, isOfOwnScene },
      label,
      answer,
      isMarked,
    } = answering;
    return html`${lineAnswer(answering)}
      ${tolerance ? html`<p class="aside">${toleranceText(tolerance)}${isMarked ? html` <strong>${readingOf(label, answer.typed)}</strong>` : nothing}</p>` : nothing}
      ${isOfOwnScene ? html`<p class="aside">It is checked against this lab, as you leave it. If you change the lab, change your answer too.</p>` : nothing}`;
  },
  inBrief: typedInBrief,
  concern: ({ label, answer: { typed = "" } }) =>
    meaningsIn(label, typed).length === 0 ? "This is not a number." : undefined,
  async standing(_, { start, scene, shows, breach, told }) {
    if (told.isOfOwnScene) return standingAfter(breach);
    // With no control on show, the question does not ask for a change, and a handle has been dragged.
    const isDragged = shows.length === 0 && differ(start.options, scene.options);
    const { label, undo }: Partial<Breach> =
      breach ?? (isDragged ? { label: "the plot", undo: (now) => ({ ...now, options: start.options }) } : {});
    return label && undo
      ? { warning: `You have changed ${label}. The question is about the lab as you were given it.`, undo }
      : {};
  },
  tries: 2,
  solutionHeading: "Solution.",
};
