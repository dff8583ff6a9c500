// What the bare file opens on.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Activity } from "../activity/activity.ts";
import type { Lab } from "../lab/lab.ts";
import { labs } from "../labs/labs.ts";
import { Progress } from "../lesson/progress.ts";
import { summaryFile, summaryOf } from "../lesson/summary.ts";
import type { Scene } from "../scene/scene.ts";
import { download } from "../ui/dialogs/download.ts";
import { progressButtons } from "../ui/lesson/progress-buttons.ts";
import { addressOf, authorAddress, lessonAddress, markingAddress } from "./addresses.ts";
import { course, labToResume, progressIn } from "./course.ts";
import sheet from "./front.css";

export interface Front {
  /** The welcome is left out for those who have asked for the course itself. */
  welcomes: boolean;
  /** The course waits for the first picture. */
  isWhole: boolean;
  sceneOf(lab: Lab): Scene | undefined;
  /** A lecturer's, with their addresses. */
  activities: Map<Activity, string>;
  loaded(news: string): void;
}

function welcome(resumed: Lab | undefined): TemplateResult {
  const lab = resumed ?? (labs[0] as Lab);
  return html`<section class="welcome">
    <div>
      <h2>How does a machine learn?</h2>
      <p>It is shown examples whose answers are known, such as these penguins, each with two measurements and a species.
        It finds a rule that fits them, drawn here as three coloured regions.
        Then it uses that rule on a case that it has never seen.</p>
      <p class="go"><a class="primary" href=${lessonAddress(lab.id, resumed ? progressIn(lab).resumeAt : 1)}>${resumed ? "Continue" : "Start here"}</a>
        <span>${resumed ? lab.about.title : "Nothing to install, and no code to write."}</span></p>
    </div>
    <div class="live">
      <p>The ring is a new penguin. <strong>Drag it</strong>, and the nearest examples vote on its species.</p>
      <chalkline-lab .preview=${"live"} .scene=${guard([], () => ({ lab: "knn", options: { k: 9 }, hidden: ["plot:errors"] }))}></chalkline-lab>
    </div>
  </section>`;
}

const corners = html`<div class="corners">
  <section>
    <h2>Have a table of your own?</h2>
    <p>The workbench is for homework. Open a CSV or Excel file, explore it, compare models, and save a report with the same work in R or Python. Your rows never leave this computer.</p>
    <a class="primary" href=${addressOf("workbench")}>Open the workbench</a>
  </section>
  <section>
    <h2>For lecturers</h2>
    <p>Any plot can fill the screen, and any lesson can be presented with a clicker or printed. Set a lab up and press Share to put it on your course page, or write steps of your own around it. Those can be homework, with each student’s own numbers, marked in this page.</p>
    <p class="links"><a href=${authorAddress}>Write an activity</a> <a href=${markingAddress}>Mark hand-ins</a></p>
  </section>
</div>`;

function rest({ sceneOf, activities, loaded }: Front): TemplateResult {
  const all = [...Array.from(activities.keys(), (activity) => new Progress(activity)), ...labs.map(progressIn)];
  const save = (): void => download(summaryOf(all, new Date()), summaryFile);
  return html`<div class="top">
      <h2>The course, in ${labs.length} labs</h2>
      ${Array.from(activities, ([{ title }, address]) => html`<a href=${address}>Activity: ${title}</a>`)}
      ${all.some(({ score }) => score.tried > 0) ? html`<button @click=${save}>Save a summary</button>` : nothing}
      ${progressButtons(loaded)}
    </div>
    ${course(sceneOf)}${corners}`;
}

export const front = (given: Front): TemplateResult =>
  html`<style>${sheet}</style><div class="front">${given.welcomes ? welcome(labToResume()) : nothing}${given.isWhole ? rest(given) : nothing}</div>`;
