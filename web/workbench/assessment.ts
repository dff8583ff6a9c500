// A model fitted to the training rows, and tried on rows that it has not seen.
import { at } from "../core/lists.ts";
import { attempt, ChalklineError, type Fault, isFault } from "../data/error.ts";
import type { Derived } from "../data/setup.ts";
import { pick, type Table, takeRows } from "../data/table.ts";
import type { Fit, Measurement, Metric, Model as Name, Outcomes, Spec } from "../engine/core.ts";
import { namesIn, rName, tokensOf } from "../engine/formulas.ts";
import type { Remote } from "../engine/remote.ts";
import { learnerOf, learners } from "../learners/all.ts";
import type { Fitted, Learner, Setting } from "../learners/learner.ts";
import { short } from "../text/numbers.ts";
import { type Analysis, ancestorsOf } from "./analysis.ts";
import { spelledOut } from "./formula.ts";
import type { Model, Options } from "./options.ts";
import { withRules } from "./relearning.ts";

/** What a part of the workbench is worked out from. */
export interface Job {
  analysis: Analysis;
  options: Options;
}

export const learnersFor = ({ classes }: Pick<Analysis, "classes">): Name[] =>
  (Object.keys(learners) as Name[]).filter(
    (name) => learners[name].predicts !== (classes.length > 0 ? "numbers" : "classes"),
  );

/** When the target has changed from a number to a class, or back, a learner that cannot follow gives way to one that can. */
export function modelsOf(analysis: Pick<Analysis, "classes">, { models }: Pick<Options, "models">): Model[] {
  const able = learnersFor(analysis);
  const learner = able[0] as Name;
  const { title } = learners[learner];
  if (models.length === 0) return [{ name: title, learner, formula: "." }];
  return models.map((model) =>
    able.includes(model.learner)
      ? model
      : { ...model, learner, name: model.name.replace(learners[model.learner].title, title) },
  );
}

export const indexOf = ({ models, model }: Pick<Options, "models" | "model">): number =>
  Math.max(0, Math.min(model, models.length - 1));

export const chosenIn = ({ analysis, options }: Job): Model => modelsOf(analysis, options)[indexOf(options)] as Model;

export const learnerFor = ({ learner }: Model): Learner<Name> => learnerOf({ model: learner });

/** A model without probabilities has no threshold to move. */
export const thresholdIn = (job: Job, { threshold }: Pick<Options, "threshold"> = job.options): number | null =>
  learnerFor(chosenIn(job)).givesMargins ? null : threshold;

export const settingsOf = ({ classes }: Pick<Analysis, "classes">, model: Model): Setting[] =>
  learnerFor(model).settings(classes.length);

export const settingIn = (model: Model, { name, option }: Setting): number | string | boolean =>
  model.options?.[name] ?? option.default;

/** The learner's first setting and any that were changed, such as "Neighbours k = 100". */
export const settingsText = (analysis: Pick<Analysis, "classes">, model: Model): string =>
  settingsOf(analysis, model)
    .filter((setting, i) => settingIn(model, setting) !== setting.option.default || (i === 0 && setting.option.default))
    .map((setting) => `${shortLabel(setting)} = ${valueLabel(setting, settingIn(model, setting))}`)
    .join("; ");

export const shortLabel = ({ option }: Setting): string => option.label.replace(/ \(.*\)$/, "");

export function valueLabel({ option: { control } }: Setting, value: number | string | boolean): string {
  if (typeof value !== "string") return typeof value === "number" ? short(value, 3) : value ? "yes" : "no";
  return (control.kind === "choice" && control.choices.find((each) => each.value === value)?.label) || value;
}

export const withOption = (model: Model, name: string, value: number | string | boolean): Model => ({
  ...model,
  options: { ...model.options, [name]: value },
});

export const rightSideOf = ({ features, data }: Analysis, { formula }: Model): string =>
  spelledOut(
    formula,
    features,
    data.table.columns.map(({ name }) => name),
  );

const listIn = (text: string): number[] => (text.trim() === "0" ? [] : (text.match(/[^\s,;]+/g) ?? []).map(Number));

export function specOf({ analysis, options }: Job, model: Model): Spec {
  const own = settingsOf(analysis, model)
    .filter((setting) => !setting.isAutomaticAt0 || settingIn(model, setting) !== 0)
    .map((setting) => [
      setting.name,
      setting.isList ? listIn(`${settingIn(model, setting)}`) : settingIn(model, setting),
    ]);
  const formula = `${rName(analysis.target ?? "")} ~ ${rightSideOf(analysis, model)}`;
  return {
    ...learnerFor(model).fixed?.(analysis.classes.length),
    ...Object.fromEntries(own),
    model: model.learner,
    formula,
    missing: options.gaps,
  };
}

/** A tree with no features gives the mean, or the commonest class. */
export const baseline: Model = { name: "Knows nothing", learner: "tree", formula: "1" };

export function columnsFor({ data }: Analysis, { formula }: Spec): string[] {
  const names = namesIn(formula);
  return data.table.columns.map(({ name }) => name).filter((name) => names.includes(name));
}

/** The learning columns that a model reads, or that what it reads is made from. */
export function learningFor(analysis: Analysis, spec: Spec): Derived[] {
  const sources = ancestorsOf(analysis.data, columnsFor(analysis, spec));
  return analysis.learning.filter(({ name }) => sources.includes(name));
}

/** The training rows, for work that holds some of them out. */
export function tableToFold({ analysis }: Job, spec: Spec): Table {
  const { data, train } = analysis;
  const [wanted, learning] = [columnsFor(analysis, spec), learningFor(analysis, spec)];
  if (learning.length === 0) return pick(train.table, ...wanted);
  return takeRows(withRules(data, learning, wanted, ancestorsOf(data, wanted)), train.positions);
}

export const fittedOf = (engine: Remote, job: Job, model: Model): Promise<Fitted<Name> & { spec: Spec }> => {
  const { analysis } = job;
  const spec = specOf(job, model);
  return analysis.fits.answer(["fit", spec], async () => {
    if (tokensOf(model.formula).some(({ text }) => text === "~"))
      throw new ChalklineError(
        "formula",
        `Every model here predicts “${analysis.target}”, so write only what comes after the ~. To predict something else, derive it in Table.`,
      );
    // This suggests a spelling from among all the columns.
    await engine.trainingColumns(
      spec,
      analysis.data.table.columns.map(({ name }) => name),
    );
    const table = pick(analysis.train.table, ...columnsFor(analysis, spec));
    const [fit, options] = await Promise.all([engine.fit(table, spec), engine.completeSpec(spec)]);
    const own = { options, state: fit.predictor[fit.model], report: fit[fit.model] } as Pick<
      Fitted<Name>,
      "options" | "state" | "report"
    >;
    const ids = analysis.train.positions.map((position) => at(analysis.data.ids, position));
    return { ...own, spec, table, ids, formula: spec.formula, fit, classifies: fit.classes.length > 0 };
  });
};

export function outcomesOf(engine: Remote, job: Job, model: Model, rows: Options["judged"]): Promise<Outcomes> {
  const { analysis } = job;
  return analysis.fits.answer([rows, specOf(job, model)], async () => {
    const { table, spec, fit } = await fittedOf(engine, job, model);
    if (rows === "validated") return engine.holdOutFolds(tableToFold(job, spec), spec, analysis.folds);
    return engine.outcomesOf(
      rows === "test" && analysis.test ? pick(analysis.test.table, ...columnsFor(analysis, spec)) : table,
      fit.predictor,
    );
  });
}

export function metricsFor({ classes }: Analysis): Metric[] {
  if (classes.length === 0) return ["mse", "rmse", "mae", "r2"];
  return classes.length === 2
    ? ["error-rate", "balanced-error", "auc", "log-loss", "precision", "recall"]
    : ["error-rate", "balanced-error"];
}

export function metricOf({ analysis, options }: Job): Metric {
  const metrics = metricsFor(analysis);
  return metrics.find((each) => each === options.measure) ?? (metrics[0] as Metric);
}

export const isTestOpen = ({ analysis, options }: Job): boolean => !!analysis.test && !options.sealed;

export interface Figures extends Pick<Fit, "n" | "status" | "notes" | "noteKinds"> {
  training: number;
  validated: Measurement | Fault;
  /** Only once the test rows are open. */
  test?: number | Fault;
}

const questionFor = (job: Job, model: Model): unknown[] => [
  "figures",
  specOf(job, model),
  metricOf(job),
  isTestOpen(job),
];

export const knownFigures = (job: Job, model: Model): Figures | Fault | undefined =>
  job.analysis.figures.known(questionFor(job, model));

export function figuresOf(engine: Remote, job: Job, model: Model): Promise<Figures | Fault> {
  const unseen: string[] = [];
  const measured = async (rows: Options["judged"]): Promise<Measurement> => {
    const outcomes = await outcomesOf(engine, job, model, rows);
    if (outcomes.unseen.length > 0) unseen.push(...(await engine.notesOnUnseen(outcomes, specOf(job, model))));
    return engine.measurementOf(outcomes, metricOf(job));
  };
  const work = async (): Promise<Figures> => {
    const { n, status, notes, noteKinds } = (await fittedOf(engine, job, model)).fit;
    const [training, validated] = [(await measured("training")).value, await attempt(measured("validated"))];
    const test = isTestOpen(job) && (await attempt(measured("test")));
    return {
      n,
      status,
      notes: [...notes, ...unseen],
      noteKinds,
      training,
      validated,
      ...(test && { test: isFault(test) ? test : test.value }),
    };
  };
  return job.analysis.figures.answer(questionFor(job, model), () => attempt(work()));
}

export const validatedIn = (figures: Figures | Fault | undefined): Measurement | undefined =>
  !figures || isFault(figures) || isFault(figures.validated) || Number.isNaN(figures.validated.value)
    ? undefined
    : figures.validated;

export const knownDifference = (job: Job, model: Model, other: Model): Measurement | undefined =>
  job.analysis.figures.known([...questionFor(job, model), specOf(job, other)]);

export const differenceOf = (engine: Remote, job: Job, model: Model, other: Model): Promise<Measurement> =>
  job.analysis.figures.answer([...questionFor(job, model), specOf(job, other)], async () =>
    engine.pairedDifference(
      await outcomesOf(engine, job, model, "validated"),
      await outcomesOf(engine, job, other, "validated"),
      metricOf(job),
    ),
  );

/** One row of the table of models. */
export interface Standing {
  model: Model;
  figures: Figures | Fault | undefined;
  /** Its cross-validated figure less the best one's. */
  gap: Measurement | undefined;
  isBest: boolean;
}
