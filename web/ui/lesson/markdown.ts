// An activity's text as part of the page. It is built from tokens, so no text ever becomes HTML.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { MarkedToken, Token, Tokens } from "marked";
import type { Activity } from "../../activity/activity.ts";
import { isWebLink, Markup, termIn } from "../../exercise/markup.ts";
import { inNotation, notation } from "../../text/notation.ts";
import { definedTerm } from "../view/defined-term.ts";
import { inlineMath, mathLine } from "../view/math.ts";

/** What a text may refer to. */
export type Sources = Pick<Activity, "terms" | "pictures">;

const noSources: Sources = { terms: {} };

interface TextContext {
  markup: Markup;
  sources: Sources;
}

/** Only an entity is ever handed to the parser. */
const decoded = (text: string): string =>
  text.replace(/&#?\w+;/g, (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent || entity);

/** The punctuation after a formula must not start a line. */
const clinging = /^[.,;:!?)]*/;

function textOf(text: string, { markup }: TextContext, read = decoded): unknown[] {
  const parts = markup.parts(text);
  return parts.map((part, i) => {
    const [before, after] = [parts[i - 1], parts[i + 1]];
    if (typeof part === "string")
      return inNotation(read(typeof before === "object" && !before.display ? part.replace(clinging, "") : part));
    return part.display
      ? mathLine([part])
      : html`<span class="unbroken">${inlineMath(part)}${clinging.exec(String(after ?? ""))?.[0]}</span>`;
  });
}

function link({ href, tokens }: Tokens.Link, context: TextContext): unknown {
  const { terms } = context.sources;
  const words = all(tokens, context);
  const term = termIn(href);
  if (isWebLink(href)) return html`<a href=${href} target="_blank" rel="noopener noreferrer">${words}</a>`;
  if (term === undefined || !Object.hasOwn(terms, term)) return words;
  // Terms within a definition stay plain, or two that name each other would never end.
  return definedTerm(term, words, () => phraseOf(terms[term] ?? ""));
}

function picture({ href, text }: Tokens.Image, { sources: { pictures = {} } }: TextContext): unknown {
  return Object.hasOwn(pictures, href) ? html`<img src=${pictures[href] ?? ""} alt=${text} />` : text;
}

function one(any: Token, context: TextContext): unknown {
  const token = any as MarkedToken;
  const inside = (part: { tokens: Token[] }): unknown => all(part.tokens, context);
  switch (token.type) {
    case "paragraph":
      return html`<p>${inside(token)}</p>`;
    case "heading":
      return html`<p><strong>${inside(token)}</strong></p>`;
    case "strong":
      return html`<strong>${inside(token)}</strong>`;
    case "em":
      return html`<em>${inside(token)}</em>`;
    case "del":
      return html`<del>${inside(token)}</del>`;
    case "blockquote":
      return html`<blockquote>${inside(token)}</blockquote>`;
    case "codespan":
      return html`<code>${token.text}</code>`;
    case "code":
      return html`<pre>${textOf(token.text, context, String)}</pre>`;
    case "br":
      return html`<br />`;
    case "hr":
      return html`<hr />`;
    case "link":
      return link(token, context);
    case "image":
      return picture(token, context);
    case "list": {
      const items = token.items.map((item) => html`<li>${inside(item)}</li>`);
      return token.ordered ? html`<ol start=${token.start}>${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case "table":
      return html`<div class="scrolls"><table>
        <thead><tr>${token.header.map((cell) => html`<th>${inside(cell)}</th>`)}</tr></thead>
        <tbody>${token.rows.map((row) => html`<tr>${row.map((cell) => html`<td>${inside(cell)}</td>`)}</tr>`)}</tbody>
      </table></div>`;
    case "text":
      return token.tokens ? all(token.tokens, context) : textOf(token.raw, context);
    case "escape":
      return token.text;
    case "space":
    case "def":
      return nothing;
    default:
      return textOf(token.raw, context, String);
  }
}

const all = (tokens: Token[], context: TextContext): unknown[] => tokens.map((token) => one(token, context));

// Keyed, so that a definition opened in one text is not open in the next.
const drawn = (text: string, sources: Sources, each: (token: Token) => Token | Token[]): unknown =>
  guard([text, sources, notation.letter], () => {
    const markup = new Markup(text);
    return keyed(text, all(markup.tokens.flatMap(each), { markup, sources }));
  });

export const paragraphsOf = (text: string, sources: Sources): TemplateResult =>
  html`<div class="prose">${drawn(text, sources, (token) => token)}</div>`;

/** For one line, such as a label. */
export const phraseOf = (text: string, sources = noSources): unknown =>
  drawn(text, sources, (token) => (token.type === "paragraph" ? (token.tokens ?? []) : token));
