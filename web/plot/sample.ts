import type { Targets } from "./targets.ts";

const mostDrawn = 5000;

const samples = new Map<string, Int32Array>();

/**
 * The indices to draw of `count` things: all of them, or an even spread when there are too many.
 * The last few are always among them, since that is where added points are.
 */
export function drawnOf(count: number, most = mostDrawn): Int32Array {
  const key = `${count} ${most}`;
  if (!samples.has(key)) {
    if (samples.size > 40) samples.clear();
    // The golden ratio falls in step with no pattern that the rows may have.
    const kept = (i: number): boolean => count <= most || i >= count - 20 || (i * 0.6180339887) % 1 < most / count;
    samples.set(key, new Int32Array(count).map((_, i) => i).filter(kept));
  }
  return samples.get(key) as Int32Array;
}

export const reachable = ({ x, whole }: Targets): Int32Array => drawnOf(x.length, whole ? x.length : mostDrawn);

export const sampleNote = (drawn: number, count: number): string | undefined =>
  drawn < count ? `${drawn.toLocaleString("en")} of ${count.toLocaleString("en")} rows drawn; all are used` : undefined;
