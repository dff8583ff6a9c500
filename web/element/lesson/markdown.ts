// An activity's text as part of the page. It is built from tokens, so no text ever becomes HTML.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { MarkedToken, Token, Tokens } from "marked";
import type { Activity } from "../../lesson/activity.ts";
import { isWebLink, type TexToken, termIn, tokensOf } from "../../lesson/markup.ts";
import { inlineMath, mathLine } from "../math.ts";

type Terms = Activity["terms"];

function toggleDefinition({ currentTarget }: Event): void {
  const button = currentTarget as HTMLElement;
  button.ariaExpanded = String(button.ariaExpanded !== "true");
}

function link({ href, tokens }: Tokens.Link, terms: Terms): unknown {
  const words = all(tokens, terms);
  const term = termIn(href);
  if (isWebLink(href)) return html`<a href=${href} target="_blank" rel="noopener noreferrer">${words}</a>`;
  if (term === undefined || !Object.hasOwn(terms, term)) return words;
  // Terms within a definition stay plain, or two that name each other would never end.
  return html`<button class="term" aria-expanded="false" @click=${toggleDefinition}>${words}</button><span class="definition">${phraseOf(terms[term] ?? "", {})}</span>`;
}

function one(any: Token, terms: Terms): unknown {
  const token = any as MarkedToken | TexToken;
  const inside = (part: { tokens: Token[] }): unknown => all(part.tokens, terms);
  switch (token.type) {
    case "tex":
      return token.display ? mathLine([token]) : inlineMath(token);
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
      return html`<pre>${token.text}</pre>`;
    case "br":
      return html`<br />`;
    case "hr":
      return html`<hr />`;
    case "link":
      return link(token, terms);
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
      return token.tokens ? all(token.tokens, terms) : token.text;
    case "escape":
      return token.text;
    case "space":
    case "def":
      return nothing;
    default:
      return token.raw;
  }
}

const all = (tokens: Token[], terms: Terms): unknown[] => tokens.map((token) => one(token, terms));

// Keyed, so that a definition opened in one text is not open in the next.
const once = (text: string, terms: Terms, tokens: () => Token[]): unknown =>
  guard([text, terms], () => keyed(text, all(tokens(), terms)));

export const paragraphsOf = (text: string, terms: Terms): TemplateResult =>
  html`<div class="prose">${once(text, terms, () => tokensOf(text))}</div>`;

/** For one line, such as a label. */
export const phraseOf = (text: string, terms: Terms): unknown =>
  once(text, terms, () =>
    tokensOf(text).flatMap((token) => (token.type === "paragraph" ? (token.tokens ?? []) : token)),
  );
