// One student's answer to one question, and what was made of it: for the lecturer, and in the student's feedback.
import { html, nothing, type TemplateResult } from "lit";
import { type Check, pointsOf } from "../exercise/step.ts";
import { marksText } from "../lesson/summary.ts";
import { kindOf } from "../questions/any-kind.ts";
import { grouped, short } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import type { Sources } from "../ui/lesson/markdown.ts";
import { valueText } from "../workbench/index.ts";
import type { Leaderboard } from "./leaderboard.ts";
import { type Outcome, responseOf } from "./marker.ts";
import type { Mark, Marking } from "./marking.ts";
import type { Submission } from "./received.ts";

/** How Markdown is drawn. A class's feedback draws each text once. */
export interface Drawing {
  paragraphs(text: string, sources: Sources): unknown;
  phrase(text: string): unknown;
  sources: Sources;
}

export const pointsText = (points: number | undefined, check: Check | undefined): string =>
  points === undefined ? "Not marked yet" : `${short(points, 6)} of ${marksText(pointsOf(check))}`;

function scoreText(submission: Submission, { score, key }: Outcome, board: Leaderboard | undefined): unknown {
  const place = board?.places.find((each) => each.submission === submission);
  if (!score || !key?.ranking) return nothing;
  const text = (value: number | undefined): string => valueText(score.metric, value);
  return html`<p>On the ${grouped(key.ranking.rows)} rows that were kept back, <bdi>“${score.model}”</bdi> scored <strong>${text(score.value)}</strong>${
    place
      ? ` (95 % interval ${text(place.lower)} to ${text(place.upper)}), in place ${place.rank} of ${board?.places.length}`
      : nothing
  }. ${score.estimate === undefined ? "No estimate was given." : `The estimate that came with it was ${text(score.estimate)}.`}
    Marks run from none at ${text(key.ranking.baseline)} to all at ${text(key.ranking.benchmark)}.
    ${score.guessed > 0 ? `It had no answer for ${plural(score.guessed, "row")}, where the mean or the commonest class was used.` : nothing}</p>`;
}

function givenBy(
  submission: Submission,
  marking: Marking,
  index: number,
  outcome: Outcome,
  { phrase }: Drawing,
): unknown {
  const { id, check } = marking.step(index);
  if (outcome.kind === "unanswered") return html`<p><strong>No answer.</strong></p>`;
  const kind = kindOf(check);
  if (!kind || kind.answerIs === "scene") return nothing;
  const { label = "", choices = [] } = outcome.key ?? {};
  const answer = { typed: responseOf(submission, id)?.typed ?? "", choice: outcome.choice, ticked: outcome.ticked };
  const given = kind.student.inBrief({ label, choices, answer, standing: undefined, phrase });
  return html`<p><strong>Answer:</strong> ${kind.answerIs === "typed" ? html`<span class="typed" dir="auto">${given}</span>` : given}</p>`;
}

/** These two hints ask for another try, which there is not. */
const afterwards: Record<string, string> = {
  rough: "It has too few digits to be within the tolerance.",
  unreadable: "It cannot be read as one number.",
};

function verdictOn({ kind, hint = "", mistake = "other", share }: Outcome, { paragraphs, sources }: Drawing): unknown {
  if (kind === "right") return html`<div class="verdict right"><strong>Right.</strong></div>`;
  if (kind === "wrong")
    return html`<div class="verdict wrong"><strong>${share > 0 ? "Partly right." : "Not so."}</strong> ${paragraphs(hint, sources)}</div>`;
  return hint ? html`<div class="verdict wrong"><p>${afterwards[mistake] ?? hint}</p></div>` : nothing;
}

export const commentsOf = ({ comments, note }: Mark): unknown =>
  [...comments.map(({ text }) => text), note].map((text) =>
    text?.trim() ? html`<div class="verdict"><p class="typed">${text}</p></div>` : nothing,
  );

export function answerView(
  marking: Marking,
  submission: Submission,
  index: number,
  board: Leaderboard | undefined,
  drawing: Drawing,
): TemplateResult {
  const { outcome } = marking.markOf(submission, index);
  if (!outcome) return html``;
  const { paragraphs, phrase, sources } = drawing;
  const { text = "", solution = "", steps, right = [], choices = [] } = outcome.key ?? {};
  const answer = outcome.answer ?? outcome.key?.answer;
  const kind = kindOf(marking.step(index).check);
  const joint = kind?.answerIs === "ticked" ? "; and " : "; or ";
  const truth =
    answer === undefined
      ? right.map((place, i) => [i > 0 ? joint : "", phrase(choices[place] ?? "")])
      : [typeof answer === "number" ? short(answer, 5) : answer];
  return html`${paragraphs(text, sources)}
    ${givenBy(submission, marking, index, outcome, drawing)}
    ${scoreText(submission, outcome, board)}
    ${verdictOn(outcome, drawing)}
    ${marking.isWaived(index) ? html`<p>Everyone has been given this question’s marks.</p>` : nothing}
    ${
      solution || steps || truth.length > 0
        ? html`<div class="verdict"><strong>${kind?.markedBy === "person" ? "A model answer." : truth.length > 0 ? html`Solution: ${truth}.` : "Solution."}</strong> ${steps} ${paragraphs(solution, sources)}</div>`
        : nothing
    }`;
}
