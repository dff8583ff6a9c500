/** What the plots of one lab share: the term being pointed at, and whether a gesture is under way. */
export class PlotGroup extends EventTarget {
  #spotlight: string | undefined;
  #gesturing = false;
  /** A single click on empty plot adds a point. */
  drawing = false;
  /** What is drawn is older than the scene, since the engine has not answered yet. */
  isBehind = false;
  undo: (() => void) | undefined;
  /** Has the plot with this id fill the screen. */
  enlarge: ((id: string) => void) | undefined;

  get spotlight(): string | undefined {
    return this.#spotlight;
  }

  get gesturing(): boolean {
    return this.#gesturing;
  }

  light(term: string | undefined): void {
    if (term === this.#spotlight) return;
    this.#spotlight = term;
    this.dispatchEvent(new Event("spotlight"));
  }

  /** Between these two calls axes hold still, and changes are undone as one. */
  beginGesture(): void {
    this.#setGesturing(true);
  }

  endGesture(): void {
    this.#setGesturing(false);
  }

  #setGesturing(gesturing: boolean): void {
    if (gesturing === this.#gesturing) return;
    this.#gesturing = gesturing;
    this.dispatchEvent(new Event("gesture"));
  }
}

/** The term that lights one row of the data, wherever it is drawn. */
export const rowTerm = (id: number): string => `row-${id}`;

export const litRow = (term: string | undefined): number => (term?.startsWith("row-") ? Number(term.slice(4)) : -1);
