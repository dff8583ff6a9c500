// A contest's leaderboard: each model's real score with its interval, beside what its maker expected.
import { median } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { clamp, extent, padded, width } from "../plot/span.ts";
import { kindOf } from "../questions/any-kind.ts";
import { grouped } from "../text/numbers.ts";
import { download } from "../ui/dialogs/download.ts";
import { checkbox } from "../view/checkbox.ts";
import { metricName, valueText } from "../workbench/index.ts";
import { leaderboardCsv } from "./gradebook.ts";
import { type Leaderboard, leaderboardOf, type Place } from "./leaderboard.ts";
import type { Marking } from "./marking.ts";
import type { Page } from "./page.ts";

export const contestQuestions = (marking: Marking): number[] =>
  marking.questions.filter((index) => kindOf(marking.step(index).check)?.markedBy === "rank");

export class ContestPage {
  #hidesNames = false;

  #table({ go, marking }: Page, index: number, { places, metric, baseline, benchmark }: Leaderboard): TemplateResult {
    // One wild model must not squeeze all the others together.
    const typical = places.slice(0, Math.ceil(0.8 * places.length)).flatMap(({ lower, upper }) => [lower, upper]);
    const span = padded(
      extent([baseline, benchmark, ...typical, median(places, ({ estimate }) => estimate) ?? baseline]),
      0.12,
    );
    const along = (value: number): string => `${100 * clamp((value - span[0]) / width(span), [0, 1])}%`;
    const text = (value: number | undefined): string => valueText(metric, value);
    const row = ({ submission, rank, model, value, lower, upper, estimate }: Place): TemplateResult =>
      html`<tr><td>${rank}</td>
        ${this.#hidesNames ? nothing : html`<th scope="row" class="words"><button class="plain" @click=${() => go({ student: submission.key, question: index + 1 })}><bdi>${marking.intake.accounts.nameOf(submission)}</bdi></button> <bdi class="aside">${model.slice(0, 60)}</bdi></th>`}
        <td><strong>${text(value)}</strong></td><td>${text(lower)} to ${text(upper)}</td><td>${text(estimate)}</td>
        <td class="interval" aria-hidden="true"><div style=${styleMap({ "--from": along(lower), "--to": along(upper), "--real": along(value), "--own": along(estimate ?? value), "--full": along(benchmark) })}>
          <i class="real"></i>${estimate === undefined ? nothing : html`<i class="own"></i>`}</div></td></tr>`;
    return html`<div class="scrolls" role="region" aria-label="Leaderboard" tabindex="0"><table>
      <thead><tr><th scope="col">Place</th>${this.#hidesNames ? nothing : html`<th scope="col" class="words">Student, and model</th>`}<th scope="col">Real score</th><th scope="col">95 % interval</th><th scope="col">Own estimate</th>
        <td class="interval" aria-hidden="true"><span><i class="real"></i> real &ensp;<i class="own"></i> estimate &ensp;┊ full marks</span></td></tr></thead>
      <tbody>${places.map(row)}</tbody></table></div>`;
  }

  draw(page: Page): unknown {
    const hide = (on: boolean): void => {
      this.#hidesNames = on;
      page.redraw();
    };
    return contestQuestions(page.marking).map((index) => {
      const board = leaderboardOf(page.marking, index);
      if (!board || board.places.length === 0) return html`<p>No model has been scored for question ${index + 1}.</p>`;
      const { metric, rows, baseline, benchmark, estimates, hopeful } = board;
      return html`<div class="beside"><h3>${index + 1}. ${page.marking.step(index).title}</h3>
          <span class="together">${checkbox("Hide the names", this.#hidesNames, hide)}<button @click=${() => download(leaderboardCsv(board, page.marking.intake.accounts), "leaderboard.csv")}>Save as CSV</button></span></div>
        <p>${metricName(metric)}, on the ${grouped(rows)} rows that were kept back. Marks run from none at ${valueText(metric, baseline)} to all at ${valueText(metric, benchmark)}.
          ${estimates > 0 ? html`<strong>${hopeful} of the ${estimates} who gave an estimate expected better than they got.</strong>` : nothing}</p>
        <p class="aside">An interval says how far a score could move with other rows. All the models met the same rows, so their order is surer than the overlaps suggest.</p>
        ${this.#table(page, index, board)}`;
    });
  }
}
