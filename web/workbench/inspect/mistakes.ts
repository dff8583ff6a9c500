// The confusion matrix, and for two classes what each threshold would do.
import { sum } from "d3-array";
import { at } from "../../core/lists.ts";
import { attempt, isFault } from "../../data/error.ts";
import type { Outcomes, ThresholdCurve } from "../../engine/core.ts";
import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { marker } from "../../plot/marks/labels.ts";
import { curve } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { figure, grouped, percent, short } from "../../text/numbers.ts";
import type { Cell, TextTable } from "../../view/blocks.ts";
import { chosenIn, indexOf, isTestOpen, type Job, modelsOf, outcomesOf, specOf, thresholdIn } from "../assessment.ts";
import type { Model, Options } from "../options.ts";
import { type Drawing, figurePanel, type Panel, type PanelCode } from "../part.ts";

export const judgedIn = (job: Job): Options["judged"] =>
  job.options.judged === "test" && !isTestOpen(job) ? "validated" : job.options.judged;

const rowsNamed = { validated: "each fold held out", training: "the training rows", test: "the test rows" };
/** A column for each predicted class. */
type Counts = ArrayLike<number>[];

function confusionTable(target: string, classes: string[], counts: Counts): TextTable {
  const cell = (truth: number, guess: number): Cell => ({
    content: grouped(counts[guess]?.[truth] ?? 0),
    ...(truth === guess && { ink: "accent" as const }),
  });
  return {
    caption: "Confusion matrix",
    head: [`True ${target}`, ...classes.map((name) => `Predicted ${name}`)],
    rows: classes.map((name, truth) => ({ cells: [name, ...classes.map((_, guess) => cell(truth, guess))] })),
  };
}

/** The point of the curve at which the rows from a threshold up are predicted as events. */
export const placeOf = ({ roc }: ThresholdCurve, threshold: number): number =>
  Math.max(
    0,
    roc.threshold.findLastIndex((each) => each >= threshold),
  );

export function countsAt(found: ThresholdCurve, threshold: number): Counts {
  const { truePositives: hits, falsePositives: alarms } = found;
  const [place, last] = [placeOf(found, threshold), hits.length - 1];
  return [
    [at(alarms, last) - at(alarms, place), at(hits, last) - at(hits, place)],
    [at(alarms, place), at(hits, place)],
  ];
}

function sharesTable(target: string, classes: string[], counts: Counts): TextTable {
  const part = (count: number, of: number): string =>
    `${grouped(count)} of ${grouped(of)}${of > 0 ? `, ${percent(count / of)}` : ""}`;
  const right = (k: number): number => counts[k]?.[k] ?? 0;
  const predicted = (k: number): number => sum(Array.from(counts[k] ?? []));
  const all = sum(classes, (_, k) => predicted(k));
  return {
    caption: "Recall and precision",
    head: [target, "Recall: of those that are", "Precision: of those predicted"],
    rows: [
      ...classes.map((name, k) => ({
        cells: [
          name,
          part(
            right(k),
            sum(counts, (column) => column[k]),
          ),
          part(right(k), predicted(k)),
        ],
      })),
      {
        cells: [
          { strong: "Right" },
          {
            strong: part(
              sum(classes, (_, k) => right(k)),
              all,
            ),
          },
          "",
        ],
      },
    ],
  };
}

export const curveOf = (engine: Remote, job: Job, model: Model): Promise<ThresholdCurve> =>
  job.analysis.fits.answer(["thresholds", specOf(job, model), judgedIn(job)], async () => {
    const { observed, chances } = await outcomesOf(engine, job, model, judgedIn(job));
    return engine.thresholdCurve(observed, chances);
  });

interface Drawn {
  name: string;
  ink: number;
  isChosen: boolean;
  found: ThresholdCurve;
}

interface Sides {
  x: [title: string, read: (found: ThresholdCurve) => Float64Array];
  y: Sides["x"];
  /** Where guessing at random would be. */
  chance: [from: number, to: number];
  summary?: (found: ThresholdCurve) => string;
}

function curvesPlot(
  id: string,
  title: string,
  { x, y, chance, summary }: Sides,
  all: Drawn[],
  threshold: number,
): Plot {
  const { found, ink, name } = all.find(({ isChosen }) => isChosen) as Drawn;
  const place = placeOf(found, threshold);
  const axis = (name: string) => ({ title: `${name} (%)`, domain: [-0.02, 1.02] as const, times: 100 });
  return {
    id,
    title,
    x: axis(x[0]),
    y: axis(y[0]),
    legend: all.map((each) => ({
      label: summary ? `${each.name} ${summary(each.found)}` : each.name,
      ink: each.ink,
      symbol: "line",
      term: `model${each.ink}`,
    })),
    marks: [
      curve({ x: [0, 1], y: chance, ink: "muted", width: 1, dashed: true }),
      ...all.map((each) =>
        curve({
          x: x[1](each.found),
          y: y[1](each.found),
          ink: each.ink,
          width: each.isChosen ? 2.5 : 1.25,
          term: `model${each.ink}`,
        }),
      ),
      marker({ at: [at(x[1](found), place), at(y[1](found), place)], ink }),
    ],
    description: `${title}. At the threshold ${short(threshold)}, ${name} has ${x[0]} ${percent(x[1](found)[place])} and ${y[0]} ${percent(y[1](found)[place])}.`,
    numbers: [
      ["Threshold", found.roc.threshold],
      [x[0], x[1](found)],
      [y[0], y[1](found)],
    ],
  };
}

function curvePanels(all: Drawn[], event: string, threshold: number, rows: string): Panel[] {
  const rate = all.find(({ isChosen }) => isChosen)?.found.precision.at(-1) ?? 0;
  const recall: Sides["x"] = ["recall", ({ roc }) => roc.truePositiveRate];
  const code = (x: string, y: string): { code: PanelCode } => ({ code: { part: "curve", values: { rows, x, y } } });
  const panel = (id: string, title: string, sides: Sides, x: string, y: string): Panel =>
    figurePanel(curvesPlot(id, title, sides, all, threshold), code(x, y));
  return [
    panel(
      "roc",
      `ROC curve for ${event}, with its area`,
      {
        x: ["false alarms", ({ roc }) => roc.falsePositiveRate],
        y: recall,
        chance: [0, 1],
        summary: ({ roc }) => figure(roc.area, 3),
      },
      "false_alarms",
      "recall",
    ),
    panel(
      "precision",
      "Precision against recall, with its mean",
      {
        x: recall,
        y: ["precision", ({ precision }) => precision],
        chance: [rate, rate],
        summary: ({ averagePrecision }) => figure(averagePrecision, 3),
      },
      "recall",
      "precision",
    ),
    panel(
      "gains",
      "Going down the ranking",
      { x: ["rows taken, likeliest first", ({ flagged }) => flagged], y: recall, chance: [0, 1] },
      "flagged",
      "recall",
    ),
  ];
}

export async function mistakes(engine: Remote, job: Job, steps: Steps): Promise<Drawing> {
  const { target = "" } = job.analysis;
  const rows = judgedIn(job);
  steps(0, 1);
  const outcomes: Outcomes = await outcomesOf(engine, job, chosenIn(job), rows);
  const { classes } = outcomes;
  const own = await engine.confusionOf(outcomes);
  const all: Drawn[] = [];
  for (const [ink, model] of classes.length === 2 ? modelsOf(job.analysis, job.options).entries() : []) {
    const found = await attempt(curveOf(engine, job, model));
    if (!isFault(found)) all.push({ name: model.name, ink, found, isChosen: ink === indexOf(job.options) });
  }
  const chosen = all.find(({ isChosen }) => isChosen)?.found;
  return ({ options }) => {
    const threshold = thresholdIn(job, options);
    const isCut = chosen && threshold !== null;
    const counts = isCut ? countsAt(chosen, threshold) : own;
    const code = { part: "confusion", values: { rows, isCut: !!isCut, threshold: threshold ?? undefined } };
    const how = isCut ? `, predicting ${classes[1]} from a chance of ${short(threshold)}` : "";
    return [
      {
        id: "confusion",
        title: `${chosenIn(job).name} on ${rowsNamed[rows]}${how}`,
        code,
        wide: !chosen,
        blocks: [{ table: confusionTable(target, classes, counts) }, { table: sharesTable(target, classes, counts) }],
      },
      ...(chosen
        ? curvePanels(all, `${target} = ${classes[1]}`, threshold ?? (outcomes.areMargins ? 0 : 0.5), rows)
        : []),
    ];
  };
}
