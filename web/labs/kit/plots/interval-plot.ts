import type { Span } from "../../../plot/geometry.ts";
import { label, marker } from "../../../plot/marks/labels.ts";
import { rule, segments } from "../../../plot/marks/lines.ts";
import type { Ink } from "../../../plot/pen.ts";
import type { Plot } from "../../../plot/plot.ts";
import { extent, padded } from "../../../plot/span.ts";
import { figuresApart } from "../../../text/numbers.ts";
import { namesAxis } from "./ranking.ts";

export interface Estimate {
  name: string;
  value: number | undefined;
  interval: { lower: number; upper: number } | undefined;
  ink: Ink;
  term: string;
}

/** Estimates with their 95 % intervals, top to bottom. Ratios go on a log scale, and are compared with 1, not 0. */
export function intervalPlot(title: string, axis: string, estimates: Estimate[], { ratios = false } = {}): Plot {
  const [value, lower, upper] = [
    estimates.map((each) => each.value ?? Number.NaN),
    estimates.map((each) => each.interval?.lower ?? Number.NaN),
    estimates.map((each) => each.interval?.upper ?? Number.NaN),
  ];
  const none = ratios ? 1 : 0;
  const all = [...value, ...lower, ...upper, none];
  const [from, to] = padded(extent(ratios ? all.map(Math.log) : all), 0.08);
  const domain: Span = ratios ? [Math.exp(from), Math.exp(to)] : [from, to];
  const texts = estimates.map((_, i) => figuresApart([value[i], lower[i], upper[i], none], 2, 2));
  const told = estimates.map(({ name }, i) => `${name} ${texts[i]?.[0]} (${texts[i]?.[1]} to ${texts[i]?.[2]})`);
  return {
    id: "intervals",
    title,
    x: { title: axis, domain, log: ratios },
    y: namesAxis(estimates.map(({ name }) => name)),
    marks: [
      rule({ x: none, dashed: true }),
      ...estimates.flatMap(({ ink, term }, i) => [
        segments({ x: lower.slice(i, i + 1), y: [-i], toX: upper.slice(i, i + 1), ink, width: 2, term }),
        marker({ at: [value[i] ?? Number.NaN, -i], ink, radius: 4.5, term }),
        estimates.length < 10 &&
          value[i] !== undefined &&
          label({ text: texts[i]?.[0] ?? "", at: [value[i], -i], offset: [0, -1.1], ink, term }),
      ]),
    ],
    description: `${title}, with 95 % intervals: ${told.join("; ")}.`,
    numbers: [
      ["Name", estimates.map(({ name }) => name)],
      ["Estimate", value],
      ["Lower", lower],
      ["Upper", upper],
    ],
  };
}
