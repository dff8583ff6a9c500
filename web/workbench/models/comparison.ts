// All the models in one table, beside one that knows nothing.
import { sort } from "d3-array";
import { at } from "../../core/lists.ts";
import { isFault } from "../../data/error.ts";
import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { rankingPlot } from "../../labs/kit/plots/ranking.ts";
import { grouped } from "../../text/numbers.ts";
import type { Cell, Some } from "../../view/blocks.ts";
import { hasOnlyPureFolds, unusedOf } from "../analysis.ts";
import {
  baseline,
  differenceOf,
  figuresOf,
  indexOf,
  isTestOpen,
  type Job,
  knownDifference,
  knownFigures,
  learnerFor,
  metricOf,
  modelsOf,
  outcomesOf,
  type Standing,
  settingsText,
  validatedIn,
} from "../assessment.ts";
import { bestOf, isShare, measurementText, valueText } from "../measures.ts";
import { type LabContext, type Model, metricName } from "../options.ts";
import { figurePanel, type Panel } from "../part.ts";
import * as words from "../words.ts";

const allIn = (job: Job): Model[] => [...modelsOf(job.analysis, job.options), baseline];

const bestIn = (job: Job): Model | undefined =>
  allIn(job)[
    bestOf(
      metricOf(job),
      allIn(job).map((model) => validatedIn(knownFigures(job, model))?.value),
    )
  ];

export async function compare(engine: Remote, job: Job, steps: Steps): Promise<void> {
  const all = allIn(job);
  const due = [baseline, ...all.slice(0, -1)].filter((model) => !knownFigures(job, model));
  for (const [i, model] of due.entries()) {
    steps(i / due.length, (i + 1) / due.length);
    await figuresOf(engine, job, model);
  }
  const best = bestIn(job);
  for (const model of all)
    if (best && model !== best && validatedIn(knownFigures(job, model))) await differenceOf(engine, job, model, best);
}

export function standingsOf(job: Job): Standing[] {
  const all = allIn(job);
  const best = all.every((model) => knownFigures(job, model)) ? bestIn(job) : undefined;
  const first = all.findIndex((model) => JSON.stringify(model) === JSON.stringify(best));
  return all.map((model, i) => ({
    model,
    figures: knownFigures(job, model),
    isBest: i === first,
    gap: best && i !== first ? knownDifference(job, model, best) : undefined,
  }));
}

export const isOfAllModels = (panel: string): boolean => ["comparison", "ranking", "by-fold"].includes(panel);

/** Where a model's controls cannot be seen, as in a report. */
function nameWithSettings({ analysis }: Job, model: Model): string {
  const settings = model === baseline ? "" : settingsText(analysis, model);
  return settings ? `${model.name} (${settings})` : model.name;
}

/** A row for each fold and a column for each model. */
export async function byFold(engine: Remote, job: Job): Promise<Panel> {
  const [metric, { folds, target }] = [metricOf(job), job.analysis];
  const models = allIn(job).filter((model) => validatedIn(knownFigures(job, model)));
  const columns: Map<number, number | undefined>[] = [];
  for (const model of models) {
    const outcomes = await outcomesOf(engine, job, model, "validated");
    const scores = await engine.byFold(outcomes, metric);
    columns.push(new Map(sort(new Set(outcomes.folds)).map((fold, i) => [fold, scores[i]])));
  }
  const table = {
    caption: "Each fold’s score",
    head: ["Fold", ...models.map((model) => nameWithSettings(job, model))],
    rows: sort(new Set(folds)).map((fold) => ({
      cells: [grouped(fold + 1), ...columns.map((scores) => valueText(metric, scores.get(fold)))],
    })),
  };
  return {
    id: "by-fold",
    title: `${metricName(metric)} in each held-out fold, in predicting ${target}`,
    wide: true,
    blocks: [{ table }],
  };
}

export function comparison(job: Job, standings: Standing[], lab: LabContext | undefined): Some<Panel> {
  const { target = "", test, classes } = job.analysis;
  const metric = metricOf(job);
  const row = ({ model, figures, gap, isBest }: Standing, i: number): Cell[] => {
    const choose = { label: model.name, down: i === indexOf(job.options), press: () => lab?.set({ model: i }) };
    const name: Cell =
      lab && model !== baseline
        ? { content: { id: `model${i}`, label: "", kind: "buttons", buttons: [choose] } }
        : nameWithSettings(job, model);
    if (!figures || isFault(figures)) return [name, ...Array<string>(test ? 5 : 4).fill(figures ? "–" : "…")];
    const validated = isFault(figures.validated) ? "–" : measurementText(metric, figures.validated);
    const tested = isFault(figures.test) ? "–" : valueText(metric, figures.test);
    const behind = gap ? measurementText(metric, gap).replace(/^\(?(?=\d)/, "$&+") : "";
    return [
      name,
      grouped(figures.n),
      valueText(metric, figures.training),
      isBest ? { strong: validated } : validated,
      isBest ? "the best" : behind,
      ...(test ? [isTestOpen(job) ? tested : "sealed"] : []),
    ];
  };
  const table = {
    caption: "The models compared",
    head: [
      "Model",
      "Rows",
      "Training",
      "Cross-validated ± SE",
      "Difference, on the same folds",
      ...(test ? ["Test"] : []),
    ],
    rows: standings.map((each, i) => ({ cells: row(each, i), term: `model${i}` })),
  };
  const faults = standings.flatMap(({ model, figures }) => {
    const fault = !figures || isFault(figures) ? figures : [figures.validated, figures.test].find(isFault);
    return fault ? { notice: { tone: "warn" as const, text: `${model.name}: ${fault.fault}` } } : [];
  });
  const bars = standings.map(({ model, figures }, i) => {
    const { value = Number.NaN, standardError } = validatedIn(figures) ?? {};
    return {
      name: model.name,
      value,
      error: standardError,
      text: valueText(metric, value),
      ink: model === baseline ? ("muted" as const) : ("accent" as const),
      term: `model${i}`,
    };
  });
  const axis = {
    title: `${metricName(metric)}${isShare(metric) ? " (%)" : ""}`,
    ...(isShare(metric) && { times: 100 }),
  };
  const { model, figures } = at(standings, indexOf(job.options));
  const notes = figures && !isFault(figures) && figures.notes.length > 0 && `${model.name}: ${figures.notes.join(" ")}`;
  const event = ["auc", "precision", "recall"].includes(metric) ? ` = ${classes[1]}` : "";
  return [
    {
      id: "comparison",
      title: `${metricName(metric)}, in predicting ${target}${event}`,
      wide: true,
      blocks: [
        { table },
        ...faults,
        job.analysis.features.length === 0 && {
          notice: { tone: "warn", text: words.noFeatures(target, unusedOf(job.analysis.data)) },
        },
        ...words.verdict(target, standings).map((aside) => ({ aside })),
        metric === "auc" && hasOnlyPureFolds(job.analysis) && { aside: words.pooledArea(target) },
        metric === "log-loss" &&
          standings.some(({ model }) => learnerFor(model).givesMargins) && { aside: words.noProbabilities },
        !!notes && { aside: notes },
      ],
    },
    figurePanel(rankingPlot("ranking", "Cross-validated, with one standard error", axis, bars), {}, [
      !lab && {
        aside: `${standings
          .slice(0, -1)
          .map(({ model }) => nameWithSettings(job, model))
          .join("; ")}.`,
      },
    ]),
  ];
}
