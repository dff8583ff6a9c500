// Two ways to get a good score out of pure noise.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { CoinTosses, NoiseSelection, Scatter } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import type { View } from "../../lab/view.ts";
import type { Span } from "../../plot/geometry.ts";
import { marker } from "../../plot/marks/labels.ts";
import { rule } from "../../plot/marks/lines.ts";
import { percent } from "../../text/numbers.ts";
import { highlight, plural, tex } from "../../text/rich.ts";
import type { LabContext, Options } from "./options.ts";
import { bars, levels, strip } from "./plots.ts";
import * as words from "./words.ts";

export const rows = 40;
const tables = 12;

export interface Selected {
  view: "noise";
  trials: NoiseSelection[];
  before: Scatter;
  within: Scatter;
}

export async function selectFromNoise(engine: Remote, { features, seed }: Options): Promise<Selected> {
  const trials = await Promise.all(range(tables).map((i) => engine.selectFromNoise(rows, features, tables * seed + i)));
  const spreadOf = (way: keyof NoiseSelection): Promise<Scatter> =>
    engine.scatterOf(Float64Array.from(trials, (trial) => trial[way]));
  return { view: "noise", trials, before: await spreadOf("chosenBefore"), within: await spreadOf("chosenWithin") };
}

const inPercent = (shares: ArrayLike<number>): number[] => Array.from(shares, (share) => 100 * share);
const coin = rule({ x: 50, ink: "ink", width: 1.5, dashed: true, term: "coin" });

export function noiseView({ options: { features } }: LabContext, { trials, before, within }: Selected): View {
  const [first, second] = [
    inPercent(trials.map((each) => each.chosenBefore)),
    inPercent(trials.map((each) => each.chosenWithin)),
  ];
  return {
    stage: [
      {
        id: "noise",
        title: `When the features were chosen, in ${tables} tables of pure noise`,
        x: { title: "% right, by cross-validation", domain: [0, 102] },
        y: levels(["before the folds", "within each fold"]),
        legend: [
          { label: "a coin", ink: "ink", symbol: "dashes", term: "coin" },
          { label: "the mean", ink: "ink", symbol: 2 },
        ],
        marks: [
          coin,
          strip(first, 1, 1, "before", 5),
          strip(second, 0, 0, "within", 5),
          marker({ at: [100 * before.mean, 1], ink: "ink", shape: 2, radius: 6, term: "before" }),
          marker({ at: [100 * within.mean, 0], ink: "ink", shape: 2, radius: 6, term: "within" }),
        ],
        description: `With features chosen before the folds, ${percent(before.mean)} are right on average. Chosen within each fold, ${percent(within.mean)} are.`,
        numbers: [
          ["Chosen before the folds, % right", first],
          ["Chosen within each fold, % right", second],
        ],
      },
    ],
    tryThis: words.tryNoise,
    formula: [
      [
        tex`\text{right if chosen before: } ${highlight("before", tex`${percent(before.mean)}`)}\qquad`,
        tex`\text{if chosen within: } ${highlight("within", tex`${percent(within.mean)}`)}`,
      ],
    ],
    notices: [{ tone: "info", text: words.noiseIs(rows, features) }],
    sections: [{ id: "noise", title: "Choosing is part of fitting", wide: true, blocks: [{ text: words.noise }] }],
    withoutData: true,
  };
}

export interface Tried extends CoinTosses {
  view: "tries";
  /** How many tries got each number of rows right. */
  counts: Float64Array;
}

const halfRow = 0.5 / rows;

export async function tryMany(engine: Remote, { tries, seed }: Options): Promise<Tried> {
  const found = await engine.bestOfTries(rows, tries, seed);
  return { view: "tries", ...found, counts: await engine.binCounts(found.scores, -halfRow, 1 + halfRow, rows + 1) };
}

export function triesView({ scores, best, afterwards, counts }: Tried): View {
  const span: Span = [-100 * halfRow, 100 * (1 + halfRow)];
  const top = at(scores, best);
  return {
    stage: [
      {
        id: "tries",
        title: `The test scores of ${plural(scores.length, "model")} that only guess`,
        x: { title: "% right", domain: [10, 90] },
        y: { title: "models", domain: [0, 1.1 * Math.max(...counts)], whole: true },
        legend: [
          { label: "the best", ink: 1, symbol: "line", term: "best" },
          { label: "the same model on new rows", ink: "ink", symbol: "dashes", term: "afterwards" },
        ],
        marks: [
          ...bars(counts, span, "accent", "tries"),
          rule({ x: 100 * top, ink: 1, width: 2.5, term: "best" }),
          rule({ x: 100 * afterwards, ink: "ink", width: 1.5, dashed: true, term: "afterwards" }),
        ],
        description: `The best of ${scores.length} scores ${percent(top)} on the test rows, and ${percent(afterwards)} on new ones.`,
        numbers: [
          ["Rows right", range(rows + 1)],
          ["Models", counts],
        ],
      },
    ],
    tryThis: words.tryTries,
    formula: [
      [
        tex`\text{the best on the test rows: } ${highlight("best", tex`${percent(top)}`)}\qquad`,
        tex`\text{on new rows: } ${highlight("afterwards", tex`${percent(afterwards)}`)}`,
      ],
    ],
    notices: [{ tone: "info", text: words.triesAre(rows) }],
    sections: [{ id: "tries", title: "A test set wears out", wide: true, blocks: [{ text: words.tries }] }],
    withoutData: true,
  };
}
