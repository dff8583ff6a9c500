// The tally of mistakes. It names nobody, so it can be shown to the class.
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { percent } from "../text/numbers.ts";
import { phraseOf } from "../ui/lesson/markdown.ts";
import type { Marking } from "./marking.ts";
import { type Count, tallyOf } from "./tally.ts";

const inks = { right: "var(--right, #14703f)", wrong: "var(--warn, #b23f00)", other: "var(--faint, #868b97)" };

export function tallyView(marking: Marking, mend?: (index: number) => void): TemplateResult {
  const all = marking.intake.submissions.length;
  const bar = ({ label, isRich, look, students }: Count): TemplateResult =>
    html`<div style=${styleMap({ "--filled": students / all, "--tint": inks[look] })}><dt>${isRich && look === "right" ? "Right: " : nothing}${isRich ? phraseOf(label) : label}</dt><dd>${students}</dd></div>`;
  const question = (index: number): TemplateResult => {
    const [{ counts, meanShare }, { title }] = [tallyOf(marking, index), marking.step(index)];
    return html`<section>
      <div class="beside"><h3>${index + 1}. ${title}</h3>${mend ? html`<button aria-label="Mend question ${index + 1}" @click=${() => mend(index)}>Mend</button>` : nothing}</div>
      <p class="aside">${marking.isWaived(index) ? "Everyone has been given its marks." : meanShare === undefined ? "It has no mean mark yet." : `The mean mark is ${percent(meanShare, 0)}.`}</p>
      <dl class="bars">${counts.map(bar)}</dl>
    </section>`;
  };
  return html`<div class="tally">${marking.questions.map(question)}</div>`;
}
