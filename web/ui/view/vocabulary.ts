// What stands at the foot of a lab: its terms, and its notation.
import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../../lab/lab.ts";
import { keep } from "../../storage/local-storage.ts";
import { glossary, keysIn, type Term, termsIn } from "../../text/glossary.ts";
import { notation } from "../../text/notation.ts";
import { prose } from "../../text/rich.ts";
import { proseOf, termOf } from "./math.ts";

export const notationKey = "chalkline.notation.1";

function termsOf({ lesson, about }: Lab): Term[] {
  const terms = new Set(keysIn(JSON.stringify(lesson)).flatMap((key) => glossary[key] ?? []));
  termsIn(about.terms, terms);
  return [...terms].sort((a, b) => String(a.spellings).localeCompare(String(b.spellings), "en"));
}

function switchNotation(): void {
  notation.letter = notation.letter === "w" ? "θ" : "w";
  keep(notationKey, notation.letter);
}

export function vocabularyOf(lab: Lab, hasFormulas: boolean): TemplateResult {
  const symbols = prose`n rows and m features; the coefficients $\theta_0 \ldots \theta_m$ make up $\Theta$; $\alpha$ is the step size of gradient descent.`;
  return html`<div class="vocabulary">
    <p>Terms: ${termsOf(lab).map((term) => html`<span class="listed">${termOf(term, term.spellings[0] ?? "")}</span> `)}</p>
    ${hasFormulas ? html`<p>Notation: ${proseOf(symbols)} <button class="plain notation" @click=${switchNotation}>Write them as ${notation.letter === "w" ? "θ" : "w"}</button></p>` : nothing}
  </div>`;
}
