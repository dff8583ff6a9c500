// All the models in one table, beside one that knows nothing.
import { at } from "../../../core/lists.ts";
import { isFault } from "../../../data/error.ts";
import type { Steps } from "../../../engine/host.ts";
import type { Remote } from "../../../engine/remote.ts";
import { grouped } from "../../../text/numbers.ts";
import type { Cell, Some } from "../../../view/blocks.ts";
import { rankingPlot } from "../../kit/plots/ranking.ts";
import {
  baseline,
  differenceOf,
  figuresOf,
  indexOf,
  isTestOpen,
  type Job,
  knownDifference,
  knownFigures,
  metricOf,
  modelsOf,
  type Standing,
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

export function comparison(job: Job, standings: Standing[], lab: LabContext | undefined): Some<Panel> {
  const { target = "", test, classes } = job.analysis;
  const metric = metricOf(job);
  const row = ({ model, figures, gap, isBest }: Standing, i: number): Cell[] => {
    const choose = { label: model.name, down: i === indexOf(job.options), press: () => lab?.set({ model: i }) };
    const name: Cell =
      lab && model !== baseline
        ? { content: { id: `model${i}`, label: "", kind: "buttons", buttons: [choose] } }
        : model.name;
    if (!figures || isFault(figures)) return [name, ...Array<string>(test ? 5 : 4).fill(figures ? "–" : "…")];
    const validated = isFault(figures.validated) ? "–" : measurementText(metric, figures.validated);
    const tested = isFault(figures.test) ? "–" : valueText(metric, figures.test);
    const behind = gap ? measurementText(metric, gap).replace(/^(?=\d)/, "+") : "";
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
    head: ["Model", "Rows", "Training", "Cross-validated ± SE", "Gap on the same folds", ...(test ? ["Test"] : [])],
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
        ...words.verdict(target, standings).map((aside) => ({ aside })),
        !!notes && { aside: notes },
      ],
    },
    figurePanel(rankingPlot("ranking", "Cross-validated, with one standard error", axis, bars)),
  ];
}
