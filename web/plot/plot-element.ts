import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { at } from "../core/lists.ts";
import { inNotation } from "../text/notation.ts";
import { fadeFrom } from "./fade.ts";
import type { Frame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { icon } from "./icons.ts";
import { keyHelp, keyOnTarget, keyOnTurntable, neighbour } from "./keyboard.ts";
import { legend, swatch } from "./legend.ts";
import { numbersPanel } from "./numbers-panel.ts";
import { paint } from "./paint.ts";
import { type Plot, targetsOf } from "./plot.ts";
import type { PlotGroup } from "./plot-group.ts";
import { Pointer, type Stage, termOf } from "./pointer.ts";
import { alongAxis, dataAt, type Hit, pixelOf, placeOf } from "./reach.ts";
import { Screen } from "./screen.ts";
import type { Targets } from "./targets.ts";

/** A target as it is remembered from one drawing to the next. */
interface Bookmark {
  name: string | undefined;
  id: number | undefined;
}

const bookmark = ({ targets, index }: Hit): Bookmark => ({
  name: targets.name,
  id: targets.ids && at(targets.ids, index),
});

const isSame = (a: Bookmark | undefined, b: Bookmark | undefined): boolean => a?.name === b?.name && a?.id === b?.id;

/**
 * Shows a Plot: the canvas, and over it a focusable grip for each handle and cloud, so that the keyboard and
 * screen readers reach all that a pointer does. It is styled by the lab that it stands in.
 */
export class PlotElement extends LitElement implements Stage {
  static override properties = {
    plot: { attribute: false },
    plotGroup: { attribute: false },
    announces: { type: Boolean },
  };

  declare plot: Plot;
  declare plotGroup: PlotGroup;
  /** Whether changes are read out even when the focus is elsewhere. */
  declare announces: boolean;
  frame: Frame | undefined;

  readonly #screen = new Screen(() => this.#refresh());
  #pointer: Pointer | undefined;
  #chosen: Bookmark | undefined;
  #pointed: Bookmark | undefined;
  /** By a finger, and whether that has since moved it. */
  #picked: (Bookmark & { isMoved?: boolean }) | undefined;
  #lastMove: { of: Bookmark; to: Point } | undefined;
  #focusOnChosen = false;
  /** A new point is of the kind that was last added or touched. */
  #kind = 0;
  #sampled: string | undefined;
  #paintedSpotlight: string | undefined;
  #numbersPage: number | undefined;
  #speakTimer: ReturnType<typeof setTimeout> | undefined;
  #connected = new AbortController();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    this.plotGroup.addEventListener("spotlight", () => this.requestUpdate(), { signal });
    this.plotGroup.addEventListener(
      "fade",
      () => this.hasUpdated && fadeFrom(this.querySelector("canvas") as HTMLCanvasElement),
      { signal },
    );
    void this.updateComplete.then(() => {
      const area = this.querySelector(".area") as HTMLElement;
      this.#pointer ??= new Pointer(this, area);
      this.#screen.watch(area, signal);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connected.abort();
    this.#pointer?.release();
    clearTimeout(this.#speakTimer);
  }

  choose(hit: Hit): void {
    this.#chosen = bookmark(hit);
    this.#focusOnChosen = true;
    this.#attend(hit);
    hit.targets.select?.(hit.index);
    const kind = hit.targets.kindOf?.(hit.index);
    if (kind !== undefined && kind >= 0) this.#kind = kind;
  }

  point(hit: Hit | undefined): void {
    const next = hit && bookmark(hit);
    if (isSame(next, this.#pointed)) return;
    this.#pointed = next;
    this.requestUpdate();
  }

  isPicked(hit: Hit): boolean {
    return isSame(bookmark(hit), this.#picked);
  }

  pick(hit: Hit | undefined): void {
    this.#picked = hit && bookmark(hit);
    if (hit) this.choose(hit);
    this.requestUpdate();
  }

  placeNow(hit: Hit): Point {
    const last = this.#lastMove;
    return last && this.plotGroup.isBehind && isSame(last.of, bookmark(hit)) ? last.to : placeOf(hit);
  }

  move(hit: Hit, to: Point): void {
    this.#lastMove = { of: bookmark(hit), to: alongAxis(hit.targets, this.placeNow(hit), to) };
    if (this.#picked && this.isPicked(hit)) this.#picked.isMoved = true;
    hit.targets.move?.(hit.index, this.#lastMove.to);
  }

  add(place: Point): void {
    if (!this.plot.add) return;
    this.#chosen = {
      name: undefined,
      id: this.plot.add(place, Math.min(this.#kind, (this.plot.kinds?.length ?? 1) - 1)),
    };
    this.#pointed = this.#chosen;
    this.#focusOnChosen = true;
  }

  #attend(hit: Hit | undefined): void {
    this.point(hit);
    this.plotGroup.light(hit && termOf(this.plot, hit));
    this.requestUpdate();
  }

  #find(mark: Bookmark | undefined, among = targetsOf(this.plot)): Hit | undefined {
    for (const targets of mark ? among : []) {
      if (targets.name !== (mark?.name ?? (targets.ids && targets.name))) continue;
      const index = targets.ids ? Array.prototype.indexOf.call(targets.ids, mark?.id) : 0;
      if (index >= 0) return { targets, index };
    }
    return undefined;
  }

  /** After a change of size or theme, axes are laid out afresh even during a gesture. */
  #refresh(): void {
    this.frame = undefined;
    this.requestUpdate();
    this.performUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const canvas = this.querySelector("canvas");
    const isAsPainted = this.plot.steady && this.frame && this.#paintedSpotlight === this.plotGroup.spotlight;
    this.#paintedSpotlight = this.plotGroup.spotlight;
    const easel = canvas && !isAsPainted ? this.#screen.easel(canvas) : undefined;
    const painted =
      easel && paint(this.plot, easel, this.plotGroup.spotlight, this.plotGroup.gesturing ? this.frame : undefined);
    if (painted) [this.frame, this.#sampled] = [painted.frame, painted.sampled];
    if (!changed.has("plot")) return;
    if (!this.plotGroup.isBehind) this.#lastMove = undefined;
    // Spoken once things have settled, not on every frame.
    clearTimeout(this.#speakTimer);
    this.#speakTimer = setTimeout(() => {
      if (this.announces || this.matches(":focus-within"))
        (this.querySelector(".spoken") as HTMLElement).textContent = this.plot.description;
    }, 700);
  }

  protected override updated(): void {
    const name = this.#focusOnChosen && this.#find(this.#chosen)?.targets.name;
    if (!name) return;
    this.#focusOnChosen = false;
    const grips = this.querySelectorAll<HTMLElement>(".grip");
    // After the browser has dealt with the press that chose it, which would take the focus away.
    setTimeout(() => [...grips].find((grip) => grip.dataset.name === name)?.focus({ preventScroll: true }));
  }

  #grip(targets: Targets, frame: Frame): TemplateResult | typeof nothing {
    if (targets.x.length === 0) return nothing;
    const fallback = { targets, index: 0 };
    const hit = this.#find(this.#chosen, [targets]) ?? fallback;
    const [x, y] = pixelOf(frame, placeOf(hit));
    const focused = (event: FocusEvent): void => {
      if (!(event.target as HTMLElement).matches(":focus-visible")) return;
      const first = hit === fallback && targets.ids ? neighbour(hit, Number.NEGATIVE_INFINITY) : hit;
      this.#chosen = bookmark(first);
      this.#attend(first);
    };
    return html`<div class="grip" role="application" tabindex="0" data-name=${targets.name}
      aria-roledescription=${targets.ids ? "points" : "handle"}
      aria-label=${targets.describe(hit.index)}
      aria-description=${keyHelp(hit, !!this.plot.add)}
      style=${styleMap({ translate: `${x || 0}px ${y || 0}px` })}
      @keydown=${(event: KeyboardEvent) => keyOnTarget(this, this.#find(this.#chosen, [targets]) ?? hit, event)}
      @keyup=${() => this.plotGroup.endGesture()}
      @focus=${focused}
      @blur=${(event: FocusEvent) => this.#left(event)}></div>
      <div class="key-help" aria-hidden="true">${keyHelp(hit, !!this.plot.add)}</div>`;
  }

  #left({ relatedTarget }: FocusEvent): void {
    if (this.querySelector(".area:active") || this.contains(relatedTarget as Node | null)) return;
    this.plotGroup.endGesture();
    this.#attend(undefined);
  }

  #tooltip(frame: Frame): TemplateResult | typeof nothing {
    const hit = this.#find(this.#pointed);
    if (!hit || this.plot.isPad) return nothing;
    const [x, y] = pixelOf(frame, placeOf(hit));
    const share = (100 * (x - frame.left)) / (frame.right - frame.left);
    const rise = y < frame.top + 50 ? "18px" : "-100% - 16px";
    const translate = `calc(${x}px - ${share}%) calc(${y}px + ${rise})`;
    return html`<div class="tooltip" aria-hidden="true" style=${styleMap({ translate })}>${inNotation(hit.targets.describe(hit.index))}</div>`;
  }

  /** A ring round what a finger has picked, and what can be done about it, in the plot itself. */
  #pickedNote(frame: Frame): TemplateResult | typeof nothing {
    const hit = this.#find(this.#picked);
    if (!hit?.targets.move) return nothing;
    const [x, y] = pixelOf(frame, placeOf(hit));
    const undo = (): void => {
      this.pick(undefined);
      this.point(undefined);
      this.plotGroup.undo?.();
    };
    return html`<div class="picked" style=${styleMap({ translate: `${x}px ${y}px` })}></div>
      <div class="picked-note ${y > (frame.top + frame.bottom) / 2 ? "high" : ""}">${this.#picked?.isMoved ? html`Moved. <button @click=${undo}>Undo that</button>` : "Drag the ring to move it."}</div>`;
  }

  #tools(): TemplateResult {
    const { plot, frame } = this;
    const chosen = this.#find(this.#chosen);
    const addOne = (kind: number): void => {
      this.#kind = kind;
      if (frame) this.add(dataAt(frame, [(frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2 - 1]));
    };
    const adders = (plot.kinds?.slice(0, 4) ?? [undefined]).map((kind, k) => {
      const name = kind ? `Add a point: ${kind.label}` : "Add a point";
      return html`<button title="${name} (or double-click the plot)" aria-label=${name} @click=${() => addOne(k)}>${icon("add")}${kind && swatch(kind)}</button>`;
    });
    const showing = this.#numbersPage !== undefined;
    return html`<span class="tools">
      ${
        plot.add
          ? html`${adders}
          <button title="Remove the chosen point (or double-click it)" aria-label="Remove the chosen point"
            ?disabled=${!chosen?.targets.remove} @click=${() => chosen?.targets.remove?.(chosen.index)}>${icon("remove")}</button>`
          : nothing
      }
      <button title="Show as words and numbers" aria-label="${plot.title}: show as words and numbers" aria-pressed=${showing}
        @click=${() => this.#showNumbers(showing ? undefined : 0)}>${icon("table")}</button>
      ${this.plotGroup.enlarge ? html`<button class="enlarge" title="Fill the screen" aria-label="${plot.title}: fill the screen" @click=${() => this.plotGroup.enlarge?.(plot.id)}>${icon("enlarge")}</button>` : nothing}
    </span>`;
  }

  #showNumbers(page: number | undefined): void {
    this.#numbersPage = page;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { plot, frame } = this;
    const page = this.#numbersPage;
    const focused = this.querySelector(".grip:focus") ? this.#find(this.#chosen) : undefined;
    const handlesFirst = targetsOf(plot).sort((a, b) => Number(!!a.ids) - Number(!!b.ids));
    return html`<figure data-plot=${plot.id} aria-label=${plot.title} class=${plot.pending ? "pending" : ""}>
      <figcaption>
        <span class="caption"><span class="plot-title">${inNotation(plot.title)}</span>${legend(plot.legend?.filter((entry) => !!entry) ?? [])}</span>
        ${this.#tools()}
      </figcaption>
      <div class="canvas-box">
        <div class="area ${plot.turn || plot.brush ? "turns" : ""}" ?inert=${page !== undefined}>
          <canvas role="img" aria-label=${plot.description}></canvas>
          ${
            frame
              ? repeat(
                  handlesFirst,
                  ({ name }) => name,
                  (targets) => this.#grip(targets, frame),
                )
              : nothing
          }
          ${
            plot.turn
              ? html`<div class="turntable" role="application" tabindex="0" aria-label="Turn the view with the arrow keys"
                @keydown=${(event: KeyboardEvent) => keyOnTurntable(this, event)}></div>`
              : nothing
          }
          ${this.#sampled ? html`<span class="sampled">${this.#sampled}</span>` : nothing}
          ${frame ? [this.#pickedNote(frame), this.#tooltip(frame)] : nothing}
        </div>
        ${page === undefined ? nothing : numbersPanel(plot, page, (next) => this.#showNumbers(next))}
      </div>
      <p class="unseen spoken" aria-live="polite"></p>
      <p class="unseen" aria-live="polite">${focused && !this.plotGroup.gesturing ? focused.targets.describe(focused.index) : ""}</p>
    </figure>`;
  }
}
