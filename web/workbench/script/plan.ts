// What a script is to redo, in no language yet.
import { at } from "../../core/lists.ts";
import { distinctIn } from "../../data/census.ts";
import { isEdited } from "../../data/edits.ts";
import { attempt, type Fault, isFault } from "../../data/error.ts";
import type { Derived } from "../../data/setup.ts";
import { type Column, isNumeric, labelsOf, pick, type Table, takeRows } from "../../data/table.ts";
import type { Fill, Metric, Model as Name, Spec } from "../../engine/core.ts";
import { rName, tokensOf } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Fitted } from "../../learners/learner.ts";
import { type Analysis, hasOnlyPureFolds } from "../analysis.ts";
import {
  chosenIn,
  fittedOf,
  isTestOpen,
  type Job,
  learnerFor,
  learningFor,
  metricOf,
  modelsOf,
  outcomesOf,
  specOf,
} from "../assessment.ts";
import { termsOf, written } from "../formula.ts";
import type { Model } from "../options.ts";
import type { Panel } from "../part.ts";
import { followingRules, learnedOn } from "../relearning.ts";

/** Some panels, and the work that they were drawn from. */
export interface DrawnPanels {
  job: Job;
  panels: Panel[];
}

interface Refit extends Fitted<Name> {
  /** The columns that learn, each with its rule as this fold has learned it. */
  derived: Derived[];
}

export interface Planned {
  name: string;
  job: Job;
  /** Its table has any gaps filled, and its formula any median or the like written as a number. */
  fitted: Fitted<Name>;
  /** The same for each fold's training rows, if the formula or a derived column learns such numbers. */
  folds: Refit[] | undefined;
  /** Held-out rows have a category that R and Python would stop at. */
  hasUnseen: { validated: boolean; test: boolean };
  metric: Metric;
  /** Whether the held-out rows are measured together, and not fold by fold. */
  isPooled: boolean;
  isTested: boolean;
  panels: Panel[];
}

export interface Plan {
  job: Job;
  /** The columns that are not derived, and the file that holds just those. */
  source: Table;
  file: string | undefined;
  derived: Derived[];
  /** Those that need no model. */
  panels: Panel[];
  models: (Planned | (Fault & { name: string }))[];
}

type Draft = Plan & { known: Map<string, Planned | Fault> };

function filled({ columns }: Table, fills: Fill[]): Table {
  const mended = (column: Column): Column => {
    const fill = fills.find((each) => each.column === column.name);
    const { values } = column;
    if (!fill) return column;
    const isNew = fill.label !== undefined && !labelsOf(column).includes(fill.label);
    return {
      ...column,
      ...(isNew && { levels: [...labelsOf(column), fill.label ?? ""] }),
      values:
        values instanceof Float64Array
          ? values.map((value) => (Number.isNaN(value) ? fill.number : value))
          : values.map((label) => label ?? fill.label ?? null),
    };
  };
  return { columns: columns.map(mended) };
}

/** R refuses a category with one value, which the engine leaves out. */
function withoutConstants(formula: string, { columns }: Table): string {
  const constants = columns
    .filter((column) => !isNumeric(column) && distinctIn(column) === 1)
    .map(({ name }) => rName(name));
  const tilde = tokensOf(formula).find(({ text }) => text === "~")?.at ?? 0;
  const terms = termsOf(formula.slice(tilde + 1));
  const kept = terms.filter(({ text }) => !constants.includes(text));
  return kept.length < terms.length ? `${formula.slice(0, tilde)}~ ${written(kept)}` : formula;
}

async function frozen(engine: Remote, fitted: Fitted<Name>): Promise<Fitted<Name>> {
  const { fills, learned } = fitted.fit.predictor.recipe;
  const table = filled(fitted.table, fills);
  const formula = learned.length > 0 ? await engine.frozenFormula(table, fitted.formula) : fitted.formula;
  return { ...fitted, table, formula: withoutConstants(formula, table) };
}

async function refitted(engine: Remote, analysis: Analysis, fitted: Fitted<Name> & { spec: Spec }): Promise<Refit[]> {
  const { folds, train } = analysis;
  const learning = learningFor(analysis, fitted.spec);
  const all: Refit[] = [];
  for (const fold of Int32Array.from(new Set(folds)).sort()) {
    const rows = [...fitted.fit.cases.rows]
      .filter((row) => at(folds, row) !== fold)
      .map((row) => at(train.positions, row));
    const data = await learnedOn(engine, analysis.data, learning, rows);
    const table = takeRows(pick(data.table, ...fitted.table.columns.map(({ name }) => name)), rows);
    const fit = await attempt(engine.fit(table, fitted.spec));
    const derived = data.setup?.derived?.filter(({ name }) => learning.some((each) => each.name === name)) ?? [];
    all.push({ ...(await frozen(engine, isFault(fit) ? fitted : { ...fitted, table, fit })), derived });
  }
  return all;
}

async function planned(engine: Remote, job: Job, model: Model, isWhole: boolean): Promise<Planned> {
  const fitted = await fittedOf(engine, job, model);
  const learns = fitted.fit.predictor.recipe.learned.length > 0 || learningFor(job.analysis, fitted.spec).length > 0;
  const refits =
    isWhole && (learns || (fitted.classifies && fitted.fit.coefficients.length > 0))
      ? await refitted(engine, job.analysis, fitted)
      : [];
  const stopsAt = async (rows: "validated" | "test"): Promise<boolean> => {
    const outcomes = isWhole && (await attempt(outcomesOf(engine, job, model, rows)));
    return isFault(outcomes) || (!!outcomes && outcomes.unseen.length > 0 && learnerFor(model).hasDummies);
  };
  return {
    name: model.name,
    job,
    fitted: { ...(await frozen(engine, fitted)), refits: refits.map(({ fit }) => fit.status) },
    folds: learns && isWhole ? refits : undefined,
    hasUnseen: { validated: await stopsAt("validated"), test: isTestOpen(job) && (await stopsAt("test")) },
    metric: metricOf(job),
    isPooled: metricOf(job) !== "auc" || hasOnlyPureFolds(job.analysis),
    isTested: isTestOpen(job),
    panels: [],
  };
}

/** One plan for each way in which the rows were prepared. Unless it `isWhole`, it is only to be read, and has one model. */
export async function plansOf(engine: Remote, all: DrawnPanels[], isWhole: boolean): Promise<Plan[]> {
  const plans = new Map<Analysis, Draft>();
  for (const { job, panels } of all) {
    const { analysis, options } = job;
    const { uncoded, setup, edits } = analysis.data;
    const derived = followingRules(analysis.data);
    const source = { columns: uncoded.columns.filter(({ name }) => !derived.some((each) => each.name === name)) };
    const file = isEdited(edits) || analysis.data.faults.size > 0 ? undefined : setup?.file;
    const plan: Draft = plans.get(analysis) ?? { job, source, file, derived, panels: [], models: [], known: new Map() };
    plans.set(analysis, plan);
    const hasModel = ["models", "inspect", "predict", "report"].includes(options.part) && !analysis.obstacle;
    if (!hasModel) plan.panels.push(...panels);
    const isComparing = isWhole && ["models", "report"].includes(options.part);
    for (const model of hasModel ? (isComparing ? modelsOf(analysis, options) : [chosenIn(job)]) : []) {
      const key = JSON.stringify([specOf(job, model), metricOf(job), isTestOpen(job)]);
      const own = plan.known.get(key) ?? (await attempt(planned(engine, job, model, isWhole)));
      if (!plan.known.has(key)) plan.models.push(Object.assign(own, { name: model.name }));
      plan.known.set(key, own);
      if (!isFault(own) && JSON.stringify(model) === JSON.stringify(chosenIn(job))) own.panels.push(...panels);
    }
  }
  return [...plans.values()];
}

/** In R such a feature stays a logical one, as a formula may use it so. */
export const isTruths = (column: Column): boolean =>
  !isNumeric(column) && labelsOf(column).every((label) => label === "TRUE" || label === "FALSE");
