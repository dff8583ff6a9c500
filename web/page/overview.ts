import { group } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Lab } from "../labs/kit/definition/lab.ts";
import { labs } from "../labs/labs.ts";
import { type Activity, lessonOf } from "../lesson/activity.ts";
import { Progress } from "../lesson/progress.ts";
import { summaryFile, summaryOf } from "../lesson/summary.ts";
import type { Scene } from "../scene/scene.ts";
import { download } from "../ui/dialogs/download.ts";
import { progressButtons } from "../ui/lesson/progress-buttons.ts";
import { addressOf, authorAddress, lessonAddress } from "./addresses.ts";

const progressIn = (lab: Lab): Progress => new Progress(lessonOf(lab));

function lessonLink(lab: Lab): TemplateResult {
  const progress = progressIn(lab);
  const { right, tried, of } = progress.score;
  return html`<a class="lesson" href=${lessonAddress(lab.id, progress.resumeAt)}>
    Lesson <span>${tried > 0 ? `${right} of ${of} right` : `${progress.activity.steps.length} steps`}</span>
  </a>`;
}

/** Every lab in teaching order, each with a live picture of its scene. `activities` has their addresses. */
export function overview(
  sceneOf: (lab: Lab) => Scene | undefined,
  activities: Map<Activity, string>,
  loaded: (news: string) => void,
): TemplateResult {
  const card = (lab: Lab): TemplateResult =>
    html`<li><a href=${addressOf(lab.id)}>
      <chalkline-lab .preview=${true} .scene=${sceneOf(lab) ?? { lab: lab.id }} aria-hidden="true"></chalkline-lab>
      <strong>${labs.indexOf(lab) + 1}. ${lab.about.title}</strong><span>${lab.about.summary}</span>
    </a>${lessonLink(lab)}</li>`;
  const all = [...activities.keys(), ...labs.map(lessonOf)].map((activity) => new Progress(activity));
  const save = (): void => download(summaryOf(all, new Date()), summaryFile);
  return html`<div class="overview">
    <div class="top">
      <h2>A first course in machine learning, in ${labs.length} labs</h2>
      ${Array.from(activities, ([{ title }, address]) => html`<a href=${address}>Activity: ${title}</a>`)}
      ${all.some(({ score }) => score.tried > 0) ? html`<button @click=${save}>Save a summary</button>` : nothing}
      ${progressButtons(loaded)}
      <a href=${authorAddress}>Write an activity</a>
    </div>
    ${[...group(labs, (lab) => lab.about.chapter)].map(([chapter, members]) => html`<section style=${styleMap({ "--labs": members.length })}><h3>${chapter}</h3><ol>${members.map(card)}</ol></section>`)}
  </div>`;
}
