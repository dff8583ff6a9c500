// One option of the chosen model at each of several values, on the same folds.

import { range } from "d3-array";
import { asCode } from "../../code/values.ts";
import { at } from "../../core/lists.ts";
import { attempt, isFault } from "../../data/error.ts";
import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { buttons } from "../../labs/kit/controls/fields.ts";
import { labelAxis } from "../../labs/kit/plots/distributions.ts";
import type { Setting } from "../../learners/learner.ts";
import { band } from "../../plot/marks/areas.ts";
import { dots } from "../../plot/marks/dots.ts";
import { marker, starShape } from "../../plot/marks/labels.ts";
import { rule } from "../../plot/marks/lines.ts";
import { namedCurves } from "../../plot/marks/named-curves.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent, padded } from "../../plot/span.ts";
import { short } from "../../text/numbers.ts";
import {
  chosenIn,
  figuresOf,
  fittedOf,
  type Job,
  metricOf,
  settingIn,
  specOf,
  validatedIn,
  valueLabel,
  withOption,
} from "../assessment.ts";
import { bestOf, isShare, valueText } from "../measures.ts";
import { metricName } from "../options.ts";
import { type Drawing, faultPanel, figurePanel } from "../part.ts";
import { changeModel } from "./editor.ts";
import { type Swept, type Value, valuesOf } from "./swept.ts";

export interface Trial {
  value: Value;
  label: string;
  training: number;
  validated: number;
  standardError: number;
}

export const noTrials = { fault: "None of the values could be cross-validated on these rows." };

export async function trialsOf(
  engine: Remote,
  given: Job,
  swept: Swept,
  steps: Steps,
  model = chosenIn(given),
): Promise<Trial[]> {
  const job = { ...given, options: { ...given.options, sealed: true } };
  const { name, against } = swept.setting;
  const values = await valuesOf(engine, job, swept);
  const trials: Trial[] = [];
  for (const [i, value] of values.entries()) {
    steps(i / values.length, (i + 1) / values.length);
    const changed = withOption(model, name, value);
    const figures = await figuresOf(engine, job, changed);
    const validated = validatedIn(figures);
    if (isFault(figures) || !validated) continue;
    const place =
      against &&
      (await job.analysis.figures.answer(["place", name, specOf(job, changed)], async () =>
        against.of((await fittedOf(engine, job, changed)).fit),
      ));
    trials.push({
      value,
      label: place === undefined ? valueLabel(swept.setting, value) : short(place),
      training: figures.training,
      validated: validated.value,
      standardError: validated.standardError || 0,
    });
  }
  return trials;
}

function sweepPlot(job: Job, setting: Setting, title: string, trials: Trial[], best: number): Plot {
  const metric = metricOf(job);
  const x = range(trials.length);
  const read = (of: (trial: Trial) => number): number[] => trials.map(of);
  const [training, validated] = [read((each) => each.training), read((each) => each.validated)];
  const [lower, upper] = [
    read((each) => each.validated - each.standardError),
    read((each) => each.validated + each.standardError),
  ];
  const now = trials.findIndex(({ value }) => value === settingIn(chosenIn(job), setting));
  const axis = labelAxis(
    setting.against?.title ?? setting.option.label,
    trials.map(({ label }) => label),
  );
  const isCrowded = trials.reduce((length, { label }) => Math.max(length, label.length), 0) * trials.length > 50;
  return {
    id: "sweep",
    title,
    x: { ...axis, ticks: axis.ticks?.filter((_, i) => !isCrowded || i % 2 === best % 2) ?? [] },
    y: {
      title: isShare(metric) ? "%" : metricName(metric),
      domain: padded(extent(training, lower, upper)),
      ...(isShare(metric) && { times: 100 }),
    },
    marks: [
      now >= 0 && rule({ x: now, ink: "accent", width: 1, opacity: 0.5 }),
      band({ x, lower, upper }),
      ...namedCurves([
        { name: "cross-validated ± SE", x, y: validated, ink: "accent", width: 2 },
        { name: "training", x, y: training, ink: "muted", width: 1.5, dashed: true },
      ]),
      dots({
        x,
        y: validated,
        ink: "accent",
        radius: 3,
        targets: {
          name: "values",
          x,
          y: validated,
          ids: x,
          termOf: (i) => `trial${i}`,
          describe: (i) => `${axis.title} ${trials[i]?.label}: ${valueText(metric, validated[i])}`,
        },
      }),
      marker({ at: [best, at(validated, best)], shape: starShape }),
    ],
    description: `${metricName(metric)} against ${axis.title}. By cross-validation, none of the values tried beats ${trials[best]?.label}, with ${valueText(metric, validated[best])}.`,
    numbers: [
      [setting.option.label, trials.map(({ value }) => String(value))],
      ...(setting.against ? [[setting.against.title, trials.map(({ label }) => label)] as const] : []),
      ["Training", training],
      ["Cross-validated", validated],
      ["Standard error", read((each) => each.standardError)],
    ],
  };
}

export async function sweep(engine: Remote, job: Job, swept: Swept, title: string, steps: Steps): Promise<Drawing> {
  const { setting } = swept;
  const trials = await attempt(trialsOf(engine, job, swept, steps));
  if (isFault(trials) || trials.length === 0)
    return () => [faultPanel("sweep", title, isFault(trials) ? trials : noTrials)];
  const best = bestOf(
    metricOf(job),
    trials.map(({ validated }) => validated),
  );
  const { value, label } = at(trials, best);
  const { name, argument, against, option } = setting;
  const code = argument && {
    part: "sweep",
    values: { argument: asCode(argument), tried: trials.map((trial) => Number(trial.value)) },
  };
  return (_, lab) => {
    const take = (): unknown =>
      lab && changeModel(lab, job, (model) => ({ ...withOption(model, name, value), searched: true }));
    const text = `Take the best (${against?.title ?? option.label}: ${label})`;
    return [
      figurePanel(sweepPlot(job, setting, title, trials, best), code ? { code } : {}, [
        lab && { fields: [buttons("take", [{ label: text, press: take }])] },
      ]),
    ];
  };
}
