// Pictures that several of the views use.
import { at, type Numbers } from "../../core/lists.ts";
import type { Axis, Span } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { dots } from "../../plot/marks/dots.ts";
import type { Ink } from "../../plot/pen.ts";
import type { Mark } from "../../plot/plot.ts";
import { along } from "../../plot/span.ts";

/** The bars of a histogram over `span`. */
export const bars = (counts: Numbers, span: Span, ink: Ink, term: string): Mark[] =>
  Array.from(counts, (count, i) =>
    box({
      x: [along(span, (i + 0.06) / counts.length), along(span, (i + 0.94) / counts.length)],
      y: [0, count],
      ink,
      opacity: 0.55,
      term,
    }),
  );

/** Values along a level line, shaken a little so that equal ones can be seen. */
export const strip = (values: Numbers, level: number, ink: Ink, term: string, radius = 3): Mark =>
  dots({
    x: values,
    y: Array.from(values, (_, i) => level + ((i * 0.618) % 1) * 0.44 - 0.22),
    ink,
    radius,
    opacity: 0.7,
    term,
  });

/** An axis of named levels, the first at the top. The last is at 0. */
export const levels = (names: string[]): Axis => ({
  domain: [-0.6, names.length - 0.4],
  title: "",
  ticks: names.map((_, i) => ({ value: i, label: at(names, names.length - 1 - i) })),
});
