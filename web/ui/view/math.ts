import loadKatex from "bundled:katex";
import type { KatexOptions } from "katex";
import katexStyles from "katex/dist/katex.min.css";
import { html, type TemplateResult } from "lit";
import { Directive, directive } from "lit/directive.js";
import { type Term, termsIn } from "../../text/glossary.ts";
import { inNotation, texInNotation } from "../../text/notation.ts";
import { fixedProse, type Prose, type Tex } from "../../text/rich.ts";
import { definedTerm } from "./defined-term.ts";
import { loadMathFonts } from "./math-fonts.ts";

// The fonts get names of their own, so that they cannot clash with a host page's KaTeX.
export const mathStyles = katexStyles
  .replace(/@font-face\{[^}]*\}/g, "")
  .replaceAll("KaTeX_SansSerif", "sans-serif")
  .replaceAll("KaTeX_Typewriter", "monospace")
  .replaceAll("KaTeX_Script", "KaTeX_Caligraphic")
  .replaceAll("KaTeX_", "Chalkline_");

let layOut: ((source: string, options: KatexOptions) => { toNode(): Node }) | undefined;

/** KaTeX takes a while to set itself up, which the first picture need not wait for. */
export async function loadMath(): Promise<void> {
  // katex.render() is this too, but throws in a host page that has no doctype.
  layOut = Reflect.get(await loadKatex(), "__renderToDomTree");
}

function typeset(source: string, output: KatexOptions["output"] = "htmlAndMathml"): Node {
  loadMathFonts();
  const trust: KatexOptions["trust"] = ({ command }) => command === "\\htmlData";
  // KaTeX takes signs such as ≠ for commands that text may not hold, and a label may have any sign.
  const literal = source.replace(/[\u2100-\u2bff]/g, (sign) => `{\\char${sign.charCodeAt(0)}}`);
  return (layOut as NonNullable<typeof layOut>)(literal, {
    throwOnError: false,
    strict: false,
    maxSize: 20,
    trust,
    output,
  }).toNode();
}

/** Makes `shown` like `fresh`, changing as little as it can. */
function patch(shown: Node, fresh: Node): void {
  if (shown.isEqualNode(fresh)) return;
  const [old, next] = [[...shown.childNodes], [...fresh.childNodes]];
  if (shown instanceof Text && fresh instanceof Text) shown.data = fresh.data;
  else if (old.length === next.length && shown.cloneNode().isEqualNode(fresh.cloneNode()))
    for (const [i, child] of old.entries()) patch(child, next[i] as Node);
  else shown.parentNode?.replaceChild(fresh, shown);
}

const pause = 200;

/** In a drag mostly digits change, and new elements would all need styling and laying out afresh. */
class Typeset extends Directive {
  readonly #holder = document.createElement("span");
  #source: string | undefined;
  #changedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  render(source: string): HTMLElement {
    if (source === this.#source) return this.#holder;
    this.#source = source;
    if (layOut) this.#update(source);
    else void loadMath().then(() => source === this.#source && this.#update(source));
    return this.#holder;
  }

  #update(source: string): void {
    const holder = this.#holder;
    const whole = (): void =>
      holder.firstChild ? patch(holder.firstChild, typeset(source)) : holder.append(typeset(source));
    // While it keeps changing, the copy for screen readers waits.
    const seen = performance.now() - this.#changedAt < pause && holder.querySelector(".katex-html");
    const fresh = seen && (typeset(source, "html") as Element).querySelector(".katex-html");
    this.#changedAt = performance.now();
    clearTimeout(this.#timer);
    if (seen && fresh) {
      patch(seen, fresh);
      this.#timer = setTimeout(whole, pause);
    } else whole();
  }
}

const typesetIn = directive(Typeset);

export const inlineMath = ({ tex }: Tex): unknown => typesetIn(texInNotation(tex));

/** A line of a formula. It wraps between its pieces. */
export const mathLine = (pieces: Tex[]): TemplateResult =>
  html`<div class="math">${pieces.map(({ tex }) => inlineMath({ tex: `\\displaystyle ${tex}` }))}</div>`;

export const termOf = ({ meaning }: Term, words: string): unknown =>
  definedTerm(meaning, words, () => proseOf(fixedProse(meaning)));

/** Given the terms that have been `seen`, any others open their definitions. */
function drawn(prose: Prose, seen: Set<Term> | undefined): unknown {
  if (typeof prose === "string")
    return seen
      ? termsIn(inNotation(prose), seen).map(([text, term]) => (term ? termOf(term, text) : text))
      : inNotation(prose);
  if (Array.isArray(prose)) return prose.map((part) => drawn(part, seen));
  if ("tex" in prose) return inlineMath(prose);
  if ("strong" in prose) return html`<strong>${drawn(prose.strong, seen)}</strong>`;
  if ("code" in prose) return html`<code class=${prose.isWrong ? "wrong" : ""}>${prose.code}</code>`;
  return html`<span data-term=${prose.term}>${drawn(prose.text, seen)}</span>`;
}

export const proseOf = (prose: Prose): unknown => drawn(prose, undefined);

export const sentenceOf = (prose: Prose): unknown => drawn(prose, new Set());
