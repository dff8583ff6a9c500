// What forests and boosting show alike.
import { range, sort, sum } from "d3-array";
import { at, type Numbers } from "../core/lists.ts";
import type { Fit } from "../engine/core.ts";
import { curve } from "../plot/marks/lines.ts";
import type { Plot } from "../plot/plot.ts";
import { extent, padded } from "../plot/span.ts";
import { slider } from "../scene/options.ts";
import { figure, percent } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import type { Section } from "../view/blocks.ts";

const mostBars = 12;

/** Each feature's share of the whole, the largest first. */
export function ranked(features: string[], importance: Numbers): { name: string; value: number; text: string }[] {
  const whole = sum(Array.from(importance)) || 1;
  const all = features.map((name, j) => ({ name, value: at(importance, j) / whole }));
  return sort(all, ({ value }) => -value).map((each) => ({ ...each, text: percent(each.value) }));
}

export const importanceSection = (target: string, features: string[], importance: Numbers): Section => ({
  id: "gains",
  title: "What each feature’s splits gain",
  blocks: [
    {
      bars: ranked(features, importance)
        .slice(0, mostBars)
        .map(({ name, ...bar }) => ({ ...bar, label: name, ink: "accent" })),
    },
    features.length > mostBars && { aside: `And ${plural(features.length - mostBars, "more feature")}.` },
    {
      aside: `These are shares of the gain in predicting “${target}” on the training rows. They favour features with many values, and do not show what causes it.`,
    },
  ],
});

/** `errors` has one for each number of trees, from `first` up. */
export function errorByTrees(title: string, axis: string, errors: Numbers, first: number, times = 1): Plot {
  const counts = range(first, first + errors.length);
  return {
    id: "by-trees",
    title,
    x: { title: "trees", domain: [0, Math.max(1, counts.at(-1) ?? 0)], whole: true },
    y: { title: axis, domain: padded(extent([0], errors)), times },
    marks: [curve({ x: counts, y: errors })],
    description: `${title}, against the number of trees. It ends at ${figure(times * (errors[errors.length - 1] ?? Number.NaN), 3)}.`,
    numbers: [
      ["Trees", counts],
      [axis, Array.from(errors, (error) => error * times)],
    ],
  };
}

export const smallestLeaf = (initial: number) =>
  ({
    name: "minLeaf",
    argument: "least",
    option: slider("Smallest leaf", initial, { min: 1, max: 200, step: 1 }),
    sweep: ({ n }: Fit) => [1, 2, 5, 10, 20, 50, 100, 200].filter((size) => 3 * size <= n),
  }) as const;
