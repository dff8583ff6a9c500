import { html, nothing, type TemplateResult } from "lit";
import type { Progress } from "../../lesson/progress.ts";
import { outcomeOf, scoreOf } from "../../lesson/summary.ts";
import { paragraphsOf, phraseOf } from "./markdown.ts";
import { progressButtons } from "./progress-buttons.ts";

export interface RecapActions {
  go(step: number): void;
  forget(): void;
  loaded(news: string): void;
}

export function recapOf(progress: Progress, news: string, { go, forget, loaded }: RecapActions): TemplateResult {
  const { activity } = progress;
  const { recap, reading, steps } = activity;
  const record = html`<h4>${scoreOf(progress)}</h4>
    <ul class="record">${steps.map(({ title, check }, i) =>
      check
        ? html`<li><button class="plain" @click=${() => go(i + 1)}>${title}</button> <span>${outcomeOf(progress.of(i))}</span></li>`
        : nothing,
    )}</ul>
    <p class="aside">${progress.isKept ? "This is kept in your browser, and nowhere else. Some course sites, Moodle among them, clear that when you log in, so save it to a file." : "This lasts only until the page is closed."}
      ${progress.score.tried > 0 ? html`<button class="plain" @click=${forget}>Forget it</button>` : nothing}</p>
    ${progress.isTrial ? nothing : html`<p class="buttons">${progressButtons(loaded)}</p><p class="aside" role="status">${news}</p>`}`;
  return html`${paragraphsOf(recap, activity)}
    ${reading.length > 0 ? html`<h4>Further reading</h4>${reading.map((each) => html`<p>${phraseOf(each, activity)}</p>`)}` : nothing}
    ${progress.score.of > 0 ? record : nothing}`;
}
