import { html, nothing, type TemplateResult } from "lit";
import type { Progress } from "../../lesson/progress.ts";
import type { CourseSite } from "../../lesson/scorm.ts";
import { outcomeOf, scoreOf } from "../../lesson/summary.ts";
import { paragraphsOf, phraseOf } from "./markdown.ts";
import { progressButtons } from "./progress-buttons.ts";

export interface RecapActions {
  go(step: number): void;
  forget(): void;
  loaded(news: string): void;
}

function recap(progress: Progress, go: RecapActions["go"], keeping: TemplateResult): TemplateResult {
  const { activity } = progress;
  const { reading, steps } = activity;
  const record = html`<h4>${scoreOf(progress)}</h4>
    <ul class="record">${steps.map(({ title, check }, i) =>
      check
        ? html`<li><button class="plain" @click=${() => go(i + 1)}>${title}</button> <span>${outcomeOf(progress.of(i))}</span></li>`
        : nothing,
    )}</ul>
    ${keeping}`;
  return html`${paragraphsOf(activity.recap, activity)}
    ${reading.length > 0 ? html`<h4>Further reading</h4>${reading.map((each) => html`<p>${phraseOf(each, activity)}</p>`)}` : nothing}
    ${progress.score.of > 0 ? record : nothing}`;
}

export const recapOf = (progress: Progress, news: string, { go, forget, loaded }: RecapActions): TemplateResult =>
  recap(
    progress,
    go,
    html`<p class="aside">${progress.isKept ? "This is saved in this browser only. A private window forgets it when it closes, and Safari after a week without a visit, so save it to a file too." : "This lasts only until the page is closed."}
      ${progress.score.tried > 0 ? html`<button class="plain" @click=${forget}>Forget it</button>` : nothing}</p>
    ${!progress.isInBrowser ? nothing : html`<p class="buttons">${progressButtons(loaded)}</p><p class="aside" role="status">${news}</p>`}`,
  );

export const siteStates: Record<CourseSite["state"], string> = {
  open: "Your course site has this score. You can come back to improve it, until you say that you have finished.",
  completed: "You have finished, and your course site has your score. Nothing that you do now changes it.",
  review: "Your course site has opened this for review, so nothing that you do now is recorded.",
  absent: "Your course site cannot be reached, so your answers are not being recorded. Open this again from the site.",
};

export const recapOnSite = (progress: Progress, { state }: CourseSite, go: RecapActions["go"]): TemplateResult =>
  recap(progress, go, html`<p class="aside" role="status">${siteStates[state]}</p>`);

export const siteButton = (site: CourseSite): TemplateResult =>
  html`<button class="next primary" ?disabled=${site.state !== "open"} @click=${() => site.complete()}>I have finished</button>`;
