import type { Easel } from "./paint.ts";

/** Keeps track of all that a canvas must be redrawn for: its size, the pixel ratio, zoom and theme. */
export class Screen {
  readonly #changed: () => void;
  #size = { width: 0, height: 0 };
  #stretch = 1;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  watch(area: HTMLElement, signal: AbortSignal): void {
    if (signal.aborted) return;
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = (entry as ResizeObserverEntry).contentRect;
      this.#size = { width, height };
      // A slide show may have scaled the page with CSS.
      this.#stretch = Math.max(1, area.getBoundingClientRect().width / width || 1);
      this.#changed();
    });
    observer.observe(area);
    signal.addEventListener("abort", () => observer.disconnect());

    const changed = (): void => this.#changed();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
    // A page is laid out for paper and printed before any observer is told.
    const printing = matchMedia("print");
    const measure = (): void => {
      this.#size = { width: area.clientWidth, height: area.clientHeight };
      this.#stretch = printing.matches ? 3 / devicePixelRatio : 1;
      changed();
    };
    printing.addEventListener("change", measure, { signal });
    visualViewport?.addEventListener("resize", changed, { signal });
    const watchRatio = (): void => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", watchRatio, { signal, once: true });
      query.addEventListener("change", changed, { signal, once: true });
    };
    watchRatio();
  }

  /** Nothing while the canvas has no room. */
  easel(canvas: HTMLCanvasElement): Easel | undefined {
    if (this.#size.width < 20 || this.#size.height < 20) return undefined;
    const ratio = Math.min(6, devicePixelRatio * this.#stretch * (visualViewport?.scale ?? 1));
    return { canvas, ...this.#size, ratio, style: getComputedStyle(canvas) };
  }
}
