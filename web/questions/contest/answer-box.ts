import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { notANumber } from "../../exercise/typed.ts";
import { grouped } from "../../text/numbers.ts";
import { entryOf, isShare, metricName, valueText } from "../../workbench/index.ts";
import type { Answering, Ranking, StudentView } from "../kind.ts";
import { typedIn } from "../kit/boxes.ts";
import { standingAfter } from "../kit/standing.ts";
import type { ContestCheck } from "./schema.ts";
import { contestOf, estimateIn, workbenchInputs } from "./scoring.ts";

export interface ToldContest {
  contest: Pick<Ranking, "metric" | "rows">;
}

function answerBox({ told, answer: { typed = "" }, standing, change }: Answering<ToldContest>): TemplateResult {
  const { metric, rows } = told.contest;
  const estimate = estimateIn(typed, metric);
  return html`<p>The model that is chosen under <strong>Models</strong> is the one that you hand in${standing?.model ? html`: <strong>“${standing.model}”</strong>` : nothing}.</p>
    <p class="aside">It will be fitted to all the rows that pass your filter, and scored on ${grouped(rows)} others. The measure is: ${metricName(metric)}.
      For a row that it cannot answer, as with a gap that it does not fill, the mean or the commonest class is used.</p>
    <label class="answer"><span>What do you expect it to score?</span>
      <input type="text" autocomplete="off" maxlength="60" .value=${live(typed)} @input=${(event: Event) => change(typedIn(event))} />${isShare(metric) ? "%" : nothing}</label>
    <p class="aside">${estimate === undefined ? typed.trim() && notANumber : `Read as ${valueText(metric, estimate)}.`} Your estimate earns no marks, and loses none.</p>`;
}

export const contestForStudent: StudentView<ContestCheck, ToldContest> = {
  async tell(_, exercise, steps) {
    const { metric, rows } = await contestOf(exercise, steps);
    return { contest: { metric, rows } };
  },
  rowsKeptBack: ({ contest }) => contest.rows,
  answerBox,
  inBrief: ({ answer: { typed = "" }, standing }) =>
    `${standing?.model ? `The model “${standing.model}”` : "Your model"}, with ${typed.trim() ? `the estimate ${typed}` : "no estimate of its score"}`,
  standing: async (engine, { scene, breach }) =>
    breach
      ? standingAfter(breach)
      : { model: (await entryOf(engine, await workbenchInputs(engine, scene))).model.name },
  tries: Number.POSITIVE_INFINITY,
  solutionHeading: "Solution.",
};
