// The controls of the chosen model, and changes to the list.
import { ChalklineError, isFault } from "../../data/error.ts";
import { tokensOf } from "../../engine/formulas.ts";
import { buttons } from "../../labs/kit/controls/fields.ts";
import { learners } from "../../learners/all.ts";
import type { Prose } from "../../text/rich.ts";
import { type Field, fieldFor, type Notice, type Some } from "../../view/blocks.ts";
import {
  chosenIn,
  indexOf,
  type Job,
  knownFigures,
  learnersFor,
  modelsOf,
  settingIn,
  settingsOf,
  withOption,
} from "../assessment.ts";
import { columnsIn, ticked, unticked } from "../formula.ts";
import { type LabContext, type Model, mostModels } from "../options.ts";
import { change } from "../part.ts";

export function freeName(name: string, models: Model[]): string {
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let n = 2; models.some((model) => model.name === free); n++) free = `${stem} ${n}`;
  return free;
}

export function changeModel(lab: LabContext, { analysis }: Job, update: (model: Model, all: Model[]) => Model): void {
  change(lab, (now) => {
    const all = modelsOf(analysis, now);
    return { models: all.map((model, i) => (i === indexOf(now) ? update(model, all) : model)) };
  });
}

/** Adds a model made from the chosen one, and chooses it. */
export function addModel(lab: LabContext, { analysis }: Job, make: (chosen: Model) => Model): void {
  change(lab, (now) => {
    const all = modelsOf(analysis, now);
    const made = make(all[indexOf(now)] as Model);
    return all.length < mostModels
      ? { models: [...all, { ...made, name: freeName(made.name, all) }], model: all.length, search: "none" }
      : {};
  });
}

export function listFields(lab: LabContext, job: Job): Some<Field> {
  const { length } = modelsOf(job.analysis, job.options);
  const isFull = length >= mostModels;
  const remove = (): void =>
    change(lab, (now) =>
      now.models.length > 1
        ? {
            models: now.models.toSpliced(indexOf(now), 1),
            model: Math.max(0, indexOf(now) - 1),
            untested: [],
            search: "none",
          }
        : {},
    );
  const add = (value: string): void => {
    const learner = learnersFor(job.analysis).find((name) => name === value);
    if (learner) addModel(lab, job, ({ formula }) => ({ name: learners[learner].title, learner, formula }));
  };
  const choices = learnersFor(job.analysis).map((value) => ({ value, label: learners[value].title }));
  return [
    !isFull && {
      id: "add",
      label: "Add a model",
      kind: "choice",
      menu: true,
      choices: [{ value: "", label: "Choose a learner…" }, ...choices],
      value: "",
      set: add,
    },
    buttons("list", [
      { label: "Copy", disabled: isFull, press: () => addModel(lab, job, (model) => model) },
      { label: "Remove", disabled: length < 2, press: remove },
    ]),
  ];
}

/** The engine's complaint, under the formula with the first name that is no column marked. */
function remarkOn(job: Job, model: Model): Notice | undefined {
  const figures = knownFigures(job, model);
  if (!isFault(figures)) return undefined;
  const { formula } = model;
  const known = [...job.analysis.data.table.columns.map(({ name }) => name), "pi", "T", "F"];
  const slip = tokensOf(formula).find(({ name }) => name !== undefined && !known.includes(name));
  if (!slip) return { tone: "warn", text: figures.fault };
  const [before, after] = [formula.slice(0, slip.at), formula.slice(slip.at + slip.text.length)];
  const marked: Prose = [
    { code: before.length > 20 ? `…${before.slice(-18)}` : before },
    { code: slip.text, isWrong: true },
    { code: after.length > 14 ? `${after.slice(0, 12)}…` : after },
  ];
  return { tone: "warn", text: [marked, " – ", figures.fault] };
}

export function editor(lab: LabContext, job: Job): Some<Field> {
  const { analysis } = job;
  const { features, target = "" } = analysis;
  const model = chosenIn(job);
  const used = columnsIn(model.formula, features);
  const offered = analysis.data.table.columns
    .map(({ name }) => name)
    .filter((name) => features.includes(name) || (used.includes(name) && name !== target));
  const rewrite = (edit: (formula: string) => string): void =>
    changeModel(lab, job, (now) => ({ ...now, formula: edit(now.formula) }));
  const setLearner = (value: string): void =>
    changeModel(lab, job, ({ name, formula, learner: old }, all) => {
      const learner = learnersFor(analysis).find((each) => each === value) ?? old;
      return {
        name: name.replace(/ \d+$/, "") === learners[old].title ? freeName(learners[learner].title, all) : name,
        learner,
        formula,
      };
    });
  // A whole formula may be pasted from a textbook.
  const typed = (text: string): string => {
    const [first, tilde] = tokensOf(text);
    return (
      (tilde?.text === "~" && first?.name === target ? text.slice(tilde.at + 1) : text.replace(/^\s*~/, ""))
        .replace(/\s+/g, " ")
        .trim() || "1"
    );
  };
  return [
    {
      id: "name",
      label: "Name",
      kind: "text",
      half: true,
      value: model.name,
      set: (name) =>
        lab.set((now) => ({
          models: modelsOf(analysis, now).map((each, i) =>
            i === indexOf(now) ? { ...each, name: name.trim() || each.name } : each,
          ),
        })),
    },
    {
      id: "learner",
      label: "Learner",
      kind: "choice",
      menu: true,
      half: true,
      choices: learnersFor(analysis).map((value) => ({ value, label: learners[value].title })),
      value: model.learner,
      set: setLearner,
    },
    {
      id: "features",
      label: "Features",
      kind: "ticks",
      ticks: offered.map((name) => ({
        label: name,
        value: used.includes(name),
        set: (isIn) => rewrite((formula) => (isIn ? ticked : unticked)(formula, name, features)),
      })),
    },
    {
      ...buttons("every", [
        { label: "All", name: "All of the features", press: () => rewrite(() => ".") },
        { label: "None", name: "None of the features", press: () => rewrite(() => "1") },
      ]),
      small: true,
    },
    {
      id: "formula",
      label: `Formula: ${target} ~`,
      kind: "text",
      long: "code",
      value: model.formula,
      set: (text) => rewrite(() => typed(text)),
      remark: remarkOn(job, model),
    },
    ...settingsOf(analysis, model).map((setting): Field => {
      const field = fieldFor<unknown>(setting.name, setting.option, settingIn(model, setting), (value) =>
        setting.isList && !/^\s*(0?|[1-9]\d*([\s,;]+[1-9]\d*)*[,;]?)\s*$/.test(`${value}`)
          ? lab.perform(() =>
              Promise.reject(
                new ChalklineError(
                  "option",
                  `“${setting.option.label}” needs whole numbers, as in 8, 4. For none, type 0.`,
                ),
              ),
            )
          : changeModel(lab, job, (now) => withOption(now, setting.name, value as number)),
      );
      return field.kind === "switch" ? field : { ...field, half: field.kind !== "slider" };
    }),
  ];
}
