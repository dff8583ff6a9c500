// A file as it was read: what the reader asks and tells, and the rows, each with a tick.
import { bisectLeft, range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { censusOf } from "../../../data/census.ts";
import type { LeftOut, Preview } from "../../../data/read/findings.ts";
import { type Column, isNumeric, rowCount } from "../../../data/table.ts";
import { grouped, short } from "../../../text/numbers.ts";
import { plural } from "../../../text/rich.ts";
import type { ImportChoices } from "./import-choices.ts";

const mostColumns = 60;

/** How many rows one press brings into view. */
const page = 50;

const textOf = (value: number | string | null | undefined): string =>
  typeof value === "string" ? value : short(value ?? undefined, 12);

export class TablePreview {
  /** Numbers of rows in the file that the student has asked to see, or has ticked. */
  readonly #wanted = new Set<number>();
  readonly #choices: ImportChoices;
  readonly #changed: () => void;
  readonly #redraw: () => void;

  constructor(choices: ImportChoices, changed: () => void, redraw: () => void) {
    [this.#choices, this.#changed, this.#redraw] = [choices, changed, redraw];
  }

  #questions({ questions }: Preview): TemplateResult {
    return html`${repeat(
      this.#choices.among(questions),
      ({ question }) => question.id,
      ({ question, answer }) =>
        html`<div class="question ${answer === undefined ? "open" : ""}" role="radiogroup" aria-label=${question.text}>
          <span>${question.text}</span>
          ${([0, 1] as const).map((k) => {
            const choose = (): void => {
              this.#choices.answer(question, k);
              this.#changed();
            };
            return html`<label class="checkbox"><input type="radio" name=${question.id} .checked=${live(answer === k)} @change=${choose} />${question.answers[k].label}</label>`;
          })}
        </div>`,
    )}`;
  }

  #heading(column: Column): TemplateResult {
    const retype = ({ target }: Event): void => {
      this.#choices.change({
        types: { [column.name]: (target as HTMLSelectElement).value === "text" ? "text" : "number" },
      });
      this.#changed();
    };
    return html`<th scope="col"><strong>${column.name}</strong>
      <select aria-label="Type of ${column.name}" @change=${retype}>
        <option value="number" .selected=${isNumeric(column)}>number</option><option value="text" .selected=${!isNumeric(column)}>text</option>
      </select>
      <span>${short(censusOf(column).missing)} missing</span></th>`;
  }

  #row(number: number, cells: string[], leftOut?: LeftOut): TemplateResult {
    const checkbox = ({ target }: Event): void => {
      this.#wanted.add(number);
      this.#choices.change({ rows: { [number]: (target as HTMLInputElement).checked } });
      this.#changed();
    };
    const isIn = this.#choices.options.rows?.[number] ?? !leftOut;
    return html`<tr class=${leftOut ? "left-out" : ""}>
      <th scope="row"><label class="checkbox"><input type="checkbox" aria-label="Use row ${number}" .checked=${live(isIn)} @change=${checkbox} />${grouped(number)}${leftOut ? html` <em>${leftOut.why}</em>` : nothing}</label></th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  }

  #show(numbers: Iterable<number>): void {
    for (const number of numbers) this.#wanted.add(number);
    this.#redraw();
  }

  /** The first and last rows, those left out or asked about, and a button for each run between them. */
  #rows({ columns, rowNumbers, leftOut, questions }: Preview): unknown {
    const out = new Map(leftOut.map((row) => [row.number, row]));
    const all = Int32Array.from([...rowNumbers, ...out.keys()]).sort();
    const asked = questions.flatMap(({ answers }) =>
      Object.keys(answers[0].options.rows ?? {})
        .slice(0, 10)
        .map(Number),
    );
    const notable = [
      ...rowNumbers.slice(0, 4),
      ...rowNumbers.slice(-1),
      ...[...out.keys()].slice(0, 12),
      ...asked,
      ...this.#wanted,
    ];
    const places = [...new Set(notable.map((number) => Math.min(bisectLeft(all, number), all.length - 1)))].sort(
      (a, b) => a - b,
    );
    const shown = columns.slice(0, mostColumns);
    const gap = (from: number, to: number): unknown =>
      to > from
        ? html`<tr class="gap"><td colspan=${shown.length + 1}><button class="plain" @click=${() => this.#show(all.slice(from, Math.min(to, from + page)))}>${plural(to - from, "more row")}</button></td></tr>`
        : nothing;
    const line = (number: number): TemplateResult => {
      const skipped = out.get(number);
      const index = bisectLeft(rowNumbers, number);
      return this.#row(
        number,
        range(shown.length).map((j) => textOf(skipped ? skipped.cells[j] : shown[j]?.values[index])),
        skipped,
      );
    };
    return html`${repeat(
      places,
      (place) => all[place],
      (place, i) => html`${gap((places[i - 1] ?? -1) + 1, place)}${line(all[place] as number)}`,
    )}${gap((places.at(-1) ?? -1) + 1, all.length)}`;
  }

  render(table: Preview, withRows: boolean, roles: TemplateResult): TemplateResult {
    const find = ({ target }: Event): void => {
      const number = (target as HTMLInputElement).valueAsNumber;
      if (number > 0) this.#show([number]);
    };
    return html`<div class="beside"><p><strong>${plural(rowCount(table), "row")} and ${plural(table.columns.length, "column")}.</strong></p>
        ${withRows && rowCount(table) > page ? html`<label class="find">Show row <input type="number" min="1" @change=${find} /></label>` : nothing}</div>
      ${this.#questions(table)} ${roles}
      ${table.notes.length > 0 ? html`<ul class="notes">${table.notes.map(({ text }) => html`<li>${text}</li>`)}</ul>` : nothing}
      <div class="scrolls" role="region" aria-label="The columns as read" tabindex="0"><table class="sample">
        <thead><tr>${withRows ? html`<th scope="col">Row</th>` : nothing}${table.columns.slice(0, mostColumns).map((column) => this.#heading(column))}</tr></thead>
        <tbody>${withRows ? this.#rows(table) : nothing}</tbody>
      </table></div>`;
  }
}
