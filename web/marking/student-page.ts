// One student's answers, each beside the lab as they left it.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { until } from "lit/directives/until.js";
import { sceneFrom } from "../assignment/hand-in.ts";
import { exerciseOf } from "../assignment/master.ts";
import type { LabElement } from "../element/lab-element.ts";
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import { pointsOf } from "../exercise/step.ts";
import { hasLab } from "../lab/no-lab.ts";
import { withholding } from "../questions/any-kind.ts";
import { failureText } from "../runtime/runner.ts";
import { short } from "../text/numbers.ts";
import { paragraphsOf, phraseOf } from "../ui/lesson/markdown.ts";
import { type Stop, trailOf } from "../ui/lesson/trail.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { answerView, commentsOf, pointsText } from "./answer-view.ts";
import { leaderboardOf } from "./leaderboard.ts";
import { markBox, noteBox } from "./mark-form.ts";
import { responseOf, variantNumber } from "./marker.ts";
import type { Marking } from "./marking.ts";
import type { Page } from "./page.ts";
import type { Submission } from "./received.ts";

/** With nothing hidden. Reset goes back to it, and nothing that is done to it is kept. */
async function labOf({ master }: Marking, submission: Submission, index: number): Promise<unknown> {
  const engine = rememberingRemotes(ask)();
  const exercise = exerciseOf(
    engine,
    master,
    withholding(engine, master.activity),
    index,
    variantNumber(master, index, submission),
  );
  try {
    const scene = { ...sceneFrom(await exercise.scene(), responseOf(submission, exercise.step.id)?.scene), hidden: [] };
    const pose = (lab: Element | undefined): void => (lab as LabElement | undefined)?.pose({ scene, prepared: scene });
    return keyed(
      scene,
      html`<chalkline-lab .within=${"lesson"} .lab=${scene.lab} ${ref(pose)} @navigate=${(event: Event) => event.preventDefault()}></chalkline-lab>`,
    );
  } catch (error) {
    return html`<div>${noticesOf([{ tone: "warn", text: `The student’s lab cannot be opened. ${failureText(error)}` }])}</div>`;
  }
}

export class StudentPage {
  #lab: { of: string; drawn: Promise<unknown> } | undefined;

  draw(page: Page, submission: Submission): TemplateResult {
    const { marking, place, go } = page;
    const { questions, intake } = marking;
    const index = questions.find((each) => each + 1 === Number(place.get("question"))) ?? questions[0] ?? 0;
    const [step, mark, total] = [marking.step(index), marking.markOf(submission, index), marking.totalOf(submission)];
    const of = `${submission.key} ${index}`;
    if (this.#lab?.of !== of) this.#lab = { of, drawn: labOf(marking, submission, index) };
    const stops = questions.map((each): Stop => {
      const [{ points }, { title, check }] = [marking.markOf(submission, each), marking.step(each)];
      return {
        name: `Question ${each + 1}: ${title}, ${pointsText(points, check)}`,
        sign: String(each + 1),
        look: points !== undefined && (points < pointsOf(check) ? "wrong" : "right"),
      };
    });
    const neighbour = (by: number, label: string): TemplateResult => {
      const other = intake.submissions[intake.submissions.indexOf(submission) + by];
      return html`<button class=${by > 0 ? "next" : ""} ?disabled=${!other} @click=${() => other && go({ student: other.key, question: index + 1 })}>${label}</button>`;
    };
    const [name, id] = [intake.accounts.nameOf(submission), intake.accounts.idOf(submission)];
    const drawing = { paragraphs: paragraphsOf, phrase: phraseOf, sources: marking.master.activity };
    return html`<div class="beside-lab ${hasLab(step.scene) ? "" : "alone"}">
      <section class="guide" aria-label="A student’s answers" data-state="ready">
        <div class="beside"><p class="course"><bdi>${name}</bdi> <span class="aside"><bdi>${id}</bdi> · ${total === undefined ? "?" : short(total, 6)} of ${marking.fullPoints}</span></p><button @click=${() => go({})}>All students</button></div>
        ${trailOf(stops, questions.indexOf(index), (i) => go({ student: submission.key, question: (questions[i] ?? 0) + 1 }), "Questions")}
        ${keyed(
          of,
          html`<div class="pages" role="region" aria-label="This question" tabindex="0">
          <div class="heading"><p class="kind">${pointsText(mark.points, step.check)}</p><h3>${step.title}</h3></div>
          ${answerView(marking, submission, index, leaderboardOf(marking, index), drawing)}
          ${commentsOf({ ...mark, note: "" })}
          ${marking.isWaived(index) ? nothing : markBox(page, submission, index, "Your mark")}${noteBox(page, submission, index)}
        </div>`,
        )}
        <div class="turn">${neighbour(-1, "Previous student")}${neighbour(1, "Next student")}</div>
      </section>
      ${hasLab(step.scene) ? until(this.#lab.drawn) : nothing}
    </div>`;
  }
}
