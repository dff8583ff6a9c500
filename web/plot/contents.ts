// What a mark puts in the picture, as plain values: for those who cannot see it, and for a search of what it says.
import type { Numbers } from "../core/lists.ts";
import type { Point, Span } from "./geometry.ts";
import type { Cells } from "./grid.ts";
import type { Ink } from "./pen.ts";

interface Inked {
  ink?: Ink | undefined;
  dashed?: boolean | undefined;
}

export type Content =
  /** A point of size 0 is not drawn. */
  | { kind: "points"; x: Numbers; y: Numbers; ink?: Ink; classes?: Numbers | undefined; sizes?: Numbers | undefined }
  /** `x` and `y` are those of the points that they stand around. */
  | { kind: "rings"; x: Numbers; y: Numbers; chosen: Numbers; ink: Ink }
  | ({ kind: "curve"; x: Numbers; y: Numbers; name?: string } & Inked)
  | ({ kind: "straight"; theta: Numbers } & Inked)
  | ({ kind: "rule"; x?: number | undefined; y?: number | undefined } & Inked)
  | ({ kind: "segments"; x: Numbers; y: Numbers; toX: Numbers; toY: Numbers; noun?: string } & Inked)
  | ({ kind: "area"; x?: Span | undefined; y?: Span | undefined; text: string[] } & Inked)
  | ({ kind: "spot"; noun: string; at: Point } & Inked)
  | { kind: "regions"; cells: Cells; inkAt(cell: number): Ink }
  /** Written on the picture, at a place if that matters. */
  | { kind: "writing"; text: string; at?: Point }
  /** What has no position worth reading off, in a sentence. */
  | { kind: "sentence"; text: string };

export const sentence = (text: string): Content[] => [{ kind: "sentence", text }];

export const writing = (...texts: string[]): Content[] => texts.map((text) => ({ kind: "writing", text }));
