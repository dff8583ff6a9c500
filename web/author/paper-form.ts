import { html, nothing, type TemplateResult } from "lit";
import type { Activity } from "../lesson/activity.ts";
import { clamp } from "../plot/span.ts";
import type { Task } from "../ui/controls/task.ts";
import { download } from "../ui/dialogs/download.ts";
import { mostPapers, papersOf } from "./paper.ts";
import { numberBox } from "./slots.ts";
import { faultText } from "./trial.ts";

/** The papers and their key are two files, so that nobody prints and hands out the key by mistake. */
export class PaperForm {
  #count = 4;
  #made: { papers: string; key: string } | undefined;

  draw(activity: Activity, name: string, task: Task, redraw: () => void): TemplateResult {
    const made = this.#made;
    const setCount = (count: number): void => {
      [this.#count, this.#made] = [clamp(Math.round(count), [1, mostPapers]), undefined];
      redraw();
    };
    const make = ({ target }: Event): unknown => {
      const style = getComputedStyle((target as Element).closest("details")?.querySelector(".paper") as Element);
      const work: Parameters<Task["run"]>[1] = async (means) => {
        this.#made = await papersOf(activity, this.#count, style, means);
      };
      return task.run("Making the papers", work, faultText);
    };
    return html`<details><summary>On paper</summary><div class="row">
      ${numberBox(`Different papers, up to ${mostPapers}`, { value: this.#count, set: setCount })}
      ${
        made
          ? html`<button @click=${() => download(made.papers, `${name}-papers.html`)}>Save the papers</button>
            <button @click=${() => download(made.key, `${name}-key.html`)}>Save the key</button>`
          : html`<button ?disabled=${task.isRunning} @click=${make}>Make the papers</button>`
      }
      ${made ? html`<p class="aside">Open each in a browser, and print it.</p>` : nothing}
    </div><span class="paper" hidden></span></details>`;
  }
}
