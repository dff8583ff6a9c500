// A box for each line, with what was typed set as mathematics under it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { until } from "lit/directives/until.js";
import { allOf } from "../../text/rich.ts";
import type { Answering, StudentView } from "../kind.ts";
import { typedIn } from "../kit/boxes.ts";
import { readingOf, typedLines } from "./reading.ts";
import { type FormulaCheck, linesOf, most, variableNames } from "./schema.ts";

export interface ToldNames {
  names: string[];
  lists: string[];
  /** For each line. */
  forbid: string[][];
}

const inCode = (names: string[]): string => allOf(names.map((name) => `\`${name}\``));

export const toldOf = (check: FormulaCheck): ToldNames => ({
  names: variableNames(check),
  lists: Object.entries(check.variables).flatMap(([name, each]) => (typeof each === "object" && each.list ? name : [])),
  forbid: linesOf(check).map(({ forbid }) => forbid),
});

/** Markdown. */
export function namesText({ names, lists, forbid }: ToldNames): string {
  const usable = names.filter((name) => !forbid.every((each) => each.includes(name)));
  const [list] = lists;
  return [
    usable.length > 0 && `You can use ${inCode(usable)}.`,
    list &&
      `The ${lists.length > 1 ? "lists" : "list"} ${inCode(lists)} ${lists.length > 1 ? "have" : "has"} a number for each row, so \`sum(${list})\` adds over the rows.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const forbiddenText = (names: string[] = []): string => (names.length > 0 ? `Do not use ${inCode(names)}.` : "");

async function preview({ engine, told, phrase }: Answering<ToldNames>, typed: string, i: number): Promise<unknown> {
  const forbid = told.forbid[i] ?? [];
  if (!typed.trim()) return html`<span class="aside">${phrase(forbiddenText(forbid))}</span>`;
  const { tex, problem } = await readingOf(engine, typed, told.names, forbid);
  return problem
    ? html`<span class="aside problem">${problem}</span>`
    : html`<span class="aside">Read as</span> <span>${phrase(`\\(\\displaystyle ${tex}\\)`)}</span>`;
}

function answerBox(answering: Answering<ToldNames>): TemplateResult {
  const { told, label, answer, isLocked, phrase, change, enter } = answering;
  const [labels, lines] = [label.split("\n"), typedLines(answer.typed, told.forbid.length)];
  const [name = "3"] = told.names.filter((each) => !told.forbid.flat().includes(each));
  const box = (typed: string, i: number): TemplateResult => {
    const pressed = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const next = (event.target as Element).closest(".formula-line")?.nextElementSibling?.querySelector("input");
      if (next) next.focus();
      else enter();
    };
    const edited = (event: Event): void => change({ typed: lines.with(i, typedIn(event).typed).join("\n") });
    return html`<div class="formula-line"><label class="answer"><span>${lines.length > 1 ? html`<span class="aside">Line ${i + 1}.</span> ` : html`<span class="unseen">Your answer</span> `}${phrase(labels[i] ?? "")}</span>
      <input type="text" autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" maxlength=${most.typed} ?readonly=${isLocked}
        .value=${live(typed)} @input=${edited} @keydown=${pressed} /></label>
      <output aria-live="off" tabindex=${typed.trim() ? 0 : nothing} aria-label="How it is read">${until(preview(answering, typed, i))}</output></div>`;
  };
  return html`${lines.map(box)}
    <p class="aside">${phrase(`${namesText(told)} Type as in R or Python, such as \`2*${name}^2\`, \`exp(${name})\` or \`log(${name})\`. Any equal form is right.`)}</p>`;
}

export const formulaForStudent: StudentView<FormulaCheck, ToldNames> = {
  tell: async (check) => toldOf(check),
  answerBox,
  inBrief: ({ answer: { typed = "" } }) =>
    typed.includes("\n")
      ? typedLines(typed)
          .map((line, i) => `${i + 1}. ${line}`)
          .join("\n")
      : typed,
  async standing(engine, { told: { names, forbid }, typed }) {
    for (const [i, line] of typedLines(typed, forbid.length).entries()) {
      const { problem } = await readingOf(engine, line, names, forbid[i] ?? []);
      if (problem) return { concern: forbid.length > 1 ? `Line ${i + 1}: ${problem}` : problem };
    }
    return {};
  },
  tries: 3,
  solutionHeading: "Solution.",
};
