import { html, nothing, type TemplateResult } from "lit";
import type { Activity } from "../activity/activity.ts";
import { clamp } from "../plot/span.ts";
import { numberBox } from "../questions/kit/slots.ts";
import type { Task } from "../ui/controls/task.ts";
import { download } from "../ui/dialogs/download.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { mostPapers, type Papers, papersOf } from "./paper.ts";
import { faultText } from "./trial.ts";

/** The papers and their key are two files, so that nobody prints and hands out the key by mistake. */
export class PaperForm {
  #count = 4;
  #made: Papers | undefined;
  /** The ids of the steps that are printed although they seem to need the lab. */
  readonly #insisted = new Set<string>();

  draw(activity: Activity, name: string, task: Task, redraw: () => void): TemplateResult {
    const made = this.#made;
    const setCount = (count: number): void => {
      [this.#count, this.#made] = [clamp(Math.round(count), [1, mostPapers]), undefined];
      redraw();
    };
    const make = ({ target }: Event): unknown => {
      const style = getComputedStyle((target as Element).closest("details")?.querySelector(".paper") as Element);
      const work: Parameters<Task["run"]>[1] = async (means) => {
        this.#made = await papersOf(activity, this.#count, this.#insisted, style, means);
      };
      return task.run("Making the papers", work, faultText);
    };
    const leftOut = ({ id, says }: Papers["leftOut"][number]): TemplateResult => {
      const insist = (): void => {
        this.#insisted.add(id);
        this.#made = undefined;
        redraw();
      };
      return html`${noticesOf([{ tone: "warn", text: says, action: { label: "Print it anyway", press: insist } }])}`;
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
    </div>${made?.leftOut.map(leftOut)}<span class="paper" hidden></span></details>`;
  }
}
