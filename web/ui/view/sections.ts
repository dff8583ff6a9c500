import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createRef, ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../lab/view.ts";
import type { PlotGroup } from "../../plot/plot-group.ts";
import type { RunningLab } from "../../runtime/running-lab.ts";
import { present } from "../../view/blocks.ts";
import { sectionOf } from "./blocks.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** The sections under the plot. They are slow to typeset, so they wait for the first picture, and for a drag to pause. */
export class LaggingSections {
  /** The lab's first picture is there, and what stands under it is not yet. */
  areFirstDue = false;
  readonly #redraw: () => void;
  readonly #part = createRef();
  #shown: View["sections"];
  #running: RunningLab | undefined;
  #catchUp: ReturnType<typeof setTimeout> | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  follow(running: RunningLab | undefined): void {
    clearTimeout(this.#catchUp);
    const latest = running?.view?.sections;
    const isFirst = running !== this.#running;
    const isDragElsewhere = running?.plotGroup.gesturing && !this.#part.value?.matches(":active, :focus-within");
    this.areFirstDue = isFirst && !!running?.view;
    if (isFirst) this.#shown = undefined;
    else if (!isDragElsewhere) this.#shown = latest;
    if (!this.areFirstDue && latest === this.#shown) return;
    this.#catchUp = setTimeout(() => {
      [this.#running, this.#shown] = [running, latest];
      this.#redraw();
    }, 80);
  }

  draw(plotGroup: PlotGroup, isAlone: boolean): TemplateResult {
    const [sections, lab] = [this.#shown, this.#running?.lab];
    const hasFormulas = !!this.#running?.view?.formula;
    const each = (): unknown =>
      repeat(
        present(sections),
        ({ id }) => id,
        (section) => sectionOf(section, plotGroup),
      );
    return html`<div class="sections" ${ref(this.#part)}>${guard([sections], each)}</div>
      ${lab && isAlone ? guard([lab, hasFormulas], () => vocabularyOf(lab, hasFormulas)) : nothing}`;
  }
}
