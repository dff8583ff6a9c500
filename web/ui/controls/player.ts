import { html, LitElement, type TemplateResult } from "lit";
import { likesMotion } from "../../core/motion.ts";
import type { Player } from "../../lab/view.ts";
import { type Icon, icon } from "../../plot/icons.ts";
import type { PlotGroup } from "../../plot/plot-group.ts";
import { short } from "../../text/numbers.ts";
import { rangeInput } from "./fields.ts";

/** Unless it has a pace, it starts slowly and gathers speed, since the first steps are the telling ones. */
function pacing(step: number, pace: number | undefined): [wait: number, stride: number] {
  if (pace === 0) return [likesMotion() ? 900 : 1500, 1];
  if (!likesMotion()) return [1000, pace ? 60 * pace : 1 + Math.floor(step / 4)];
  return pace ? [16, pace] : [Math.max(33, 480 * 0.88 ** step), 1 + Math.floor(step / 40)];
}

/** Play, pause, step and scrub. It is styled by the lab that it stands in. */
export class PlayerElement extends LitElement {
  static override properties = { player: { attribute: false }, plotGroup: { attribute: false } };

  declare player: Player;
  declare plotGroup: PlotGroup;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Runs ahead of `player.step`, which waits for the engine. */
  #step = 0;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("player") && this.#timer === undefined && !(this.hasUpdated && this.plotGroup.isBehind))
      this.#step = this.player.step;
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.requestUpdate();
  }

  #show(step: number): void {
    this.#step = Math.min(Math.max(step, 0), this.player.last);
    this.player.set(this.#step);
    this.requestUpdate();
  }

  #goTo(step: number): void {
    this.pause();
    this.#show(step);
  }

  #playFrom(step: number): void {
    this.#show(step);
    if (this.#step >= this.player.last) {
      this.pause();
      return;
    }
    const [wait, stride] = pacing(step, this.player.pace);
    const next = (): void => {
      if (this.player.pace && this.plotGroup.isBehind) this.#timer = setTimeout(next, 4);
      else this.#playFrom(step + stride);
    };
    this.#timer = setTimeout(next, wait);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { last, noun = "Step" } = this.player;
    const step = Math.min(this.#step, last);
    const playing = this.#timer !== undefined;
    const control = (name: Icon, label: string, to: () => number): TemplateResult =>
      html`<button title=${label} aria-label=${label} @click=${() => this.#goTo(to())}>${icon(name)}</button>`;
    const toggle = (): void => (playing ? this.pause() : this.#playFrom(step >= last ? 0 : step + 1));
    const scrub = rangeInput(
      { id: "step", kind: "slider", label: noun, min: 0, max: last, step: 1, value: step, set: (to) => this.#goTo(to) },
      this.plotGroup,
    );
    return html`<button class="primary play" @click=${toggle}>${icon(playing ? "pause" : "play")}${playing ? "Pause" : "Play"}</button>
      ${control("first", "Go to the start", () => 0)} ${control("back", "Step back", () => this.#step - 1)}
      ${control("forward", "Step forward", () => this.#step + 1)} ${control("last", "Go to the end", () => last)}
      ${scrub} <span class="count">${noun} ${short(this.player.step)} of ${short(last)}</span>`;
  }
}
