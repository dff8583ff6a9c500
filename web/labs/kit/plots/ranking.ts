import type { Axis } from "../../../plot/geometry.ts";
import { box } from "../../../plot/marks/areas.ts";
import { label } from "../../../plot/marks/labels.ts";
import { rule, segments } from "../../../plot/marks/lines.ts";
import type { Ink } from "../../../plot/pen.ts";
import type { Plot } from "../../../plot/plot.ts";
import { extent, width } from "../../../plot/span.ts";

export interface Ranked {
  name: string;
  value: number;
  text: string;
  /** A whisker goes this far to each side. */
  error?: number | undefined;
  ink?: Ink;
  term?: string;
}

const shortened = (name: string): string => (name.length > 22 ? `${name.slice(0, 9)}…${name.slice(-12)}` : name);

/** An axis of names, the first at the top, at 0, −1, −2, … */
export const namesAxis = (names: string[]): Axis => ({
  title: "",
  domain: [0.4 - names.length, 0.6],
  ticks: names
    .map((name, i) => ({ value: -i, label: shortened(name) }))
    .filter((_, i) => i % Math.ceil(names.length / 30) === 0),
});

/** A level bar for each, from the top down, with its value beside it. */
export function rankingPlot(
  id: string,
  title: string,
  axis: Omit<Axis, "domain"> & { title: string },
  bars: Ranked[],
): Plot {
  const ends = bars.map(({ value, error }) => [value - (error || 0), value + (error || 0)] as const);
  const span = extent([0], ends.flat());
  const room = width(span) || 1;
  return {
    id,
    title,
    x: { ...axis, domain: [span[0] < 0 ? span[0] - 0.03 * room : 0, span[0] + 1.25 * room] },
    y: namesAxis(bars.map(({ name }) => name)),
    marks: [
      span[0] < 0 && rule({ x: 0, width: 1 }),
      ...bars.flatMap(({ value, text, error, ink = "accent", term }, i) => {
        const [low = 0, high = 0] = ends[i] ?? [];
        if (Number.isNaN(value)) return [];
        return [
          box({ x: [0, value], y: [-i - 0.3, 0.3 - i], ink, opacity: 0.5, term }),
          !!error && segments({ x: [low], y: [-i], toX: [high], ink: "ink", width: 1.5 }),
          label({ text, at: [Math.max(0, high), -i], offset: [0.4, 0] }),
        ];
      }),
    ],
    description: `${title}: ${bars.map(({ name, text }) => `${name} ${text}`).join("; ")}.`,
    numbers: [
      ["Name", bars.map(({ name }) => name)],
      [axis.title, bars.map(({ value }) => value * (axis.times ?? 1))],
      ...(bars.some(({ error }) => error)
        ? [["Standard error", bars.map(({ error }) => error && error * (axis.times ?? 1))] as const]
        : []),
    ],
  };
}
