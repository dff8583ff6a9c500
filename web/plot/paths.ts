// A Path2D cannot be read back, so those of a figure that is bound for SVG keep their own outline.
import { pathRound } from "d3-path";

let Kind: typeof Path2D | undefined;

export const newPath = (): Path2D => new (Kind ?? Path2D)();

export const isTracing = (): boolean => Kind !== undefined;

/** While `draw` runs, a new path gives its outline as its text. */
export function withTracedPaths<T>(draw: () => T): T {
  Kind = class extends Path2D {
    readonly #outline = pathRound(2);
    #isStarted = false;

    override moveTo(x: number, y: number): void {
      if (!Number.isFinite(x + y)) return;
      this.#outline.moveTo(x, y);
      this.#isStarted = true;
    }
    override lineTo(x: number, y: number): void {
      if (!this.#isStarted) this.moveTo(x, y);
      else if (Number.isFinite(x + y)) this.#outline.lineTo(x, y);
    }
    override arc(x: number, y: number, radius: number, from: number, to: number): void {
      if (Number.isFinite(x + y + radius)) this.#outline.arc(x, y, radius, from, to);
    }
    override rect(x: number, y: number, width: number, height: number): void {
      if (Number.isFinite(x + y + width + height)) this.#outline.rect(x, y, width, height);
    }
    override roundRect(x: number, y: number, width: number, height: number, radius: number): void {
      const [right, bottom] = [x + width, y + height];
      this.moveTo(x + radius, y);
      this.#outline.arcTo(right, y, right, bottom, radius);
      this.#outline.arcTo(right, bottom, x, bottom, radius);
      this.#outline.arcTo(x, bottom, x, y, radius);
      this.#outline.arcTo(x, y, right, y, radius);
    }
    override closePath(): void {
      this.#outline.closePath();
    }
    override toString(): string {
      return this.#outline.toString();
    }
  };
  try {
    return draw();
  } finally {
    Kind = undefined;
  }
}
