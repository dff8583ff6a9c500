// The labs as a path, with how far the student has come along it.
import { group } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { lessonOf } from "../activity/built-in.ts";
import type { Lab } from "../lab/lab.ts";
import { labs } from "../labs/labs.ts";
import { Progress } from "../lesson/progress.ts";
import { allProgress } from "../lesson/progress-store.ts";
import type { Scene } from "../scene/scene.ts";
import { addressOf, lessonAddress } from "./addresses.ts";

export const progressIn = (lab: Lab): Progress => new Progress(lessonOf(lab));

/** The furthest lesson that has been started or, if that is finished, the next. */
export function labToResume(): Lab | undefined {
  // Reading every lesson would delay a newcomer's first picture.
  if (allProgress().length === 0) return undefined;
  const last = labs.findLast((lab) => progressIn(lab).isStarted);
  return last && progressIn(last).isFinished ? (labs[labs.indexOf(last) + 1] ?? last) : last;
}

function lessonLink(lab: Lab): TemplateResult {
  const progress = progressIn(lab);
  const { right, tried, of } = progress.score;
  const { steps } = progress.activity;
  return html`<a class="lesson" href=${lessonAddress(lab.id, progress.resumeAt)}>
    Lesson <span class="dots" aria-hidden="true">${steps.map((_, i) => html`<i class=${progress.of(i).right > 0 ? "right" : ""}></i>`)}</span>
    <span>${tried > 0 ? `${right} of ${of} right` : `${steps.length} steps`}</span>
  </a>`;
}

export function course(sceneOf: (lab: Lab) => Scene | undefined): TemplateResult {
  const next = labToResume();
  const card = (lab: Lab): TemplateResult =>
    html`<li class=${lab === next ? "next" : ""}><a href=${addressOf(lab.id)}>
      <chalkline-lab .preview=${"still"} .scene=${sceneOf(lab) ?? { lab: lab.id }} aria-hidden="true"></chalkline-lab>
      <strong>${labs.indexOf(lab) + 1}. ${lab.about.title}</strong><span>${lab.about.summary}</span>
    </a>${lessonLink(lab)}${lab === next ? html`<em>You are here</em>` : nothing}</li>`;
  const chapters = [...group(labs, (lab) => lab.about.chapter)].map(
    ([chapter, members]) =>
      html`<section style=${styleMap({ "--labs": members.length })}><h3>${chapter}</h3><ol>${members.map(card)}</ol></section>`,
  );
  return html`<div class="overview">${chapters}</div>`;
}
