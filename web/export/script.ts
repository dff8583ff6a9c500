// A model as a script, in R or in Python.
import { rowsOf } from "../code/rows.ts";
import { Script, type Snippet, scriptOf, type Values } from "../code/script.ts";
import { asCode, frameIn, type Language, quoted } from "../code/values.ts";
import type { Model as ModelName, PythonColumn } from "../engine/core.ts";
import { rName } from "../engine/formulas.ts";
import type { Remote } from "../engine/remote.ts";
import { learnerOf } from "../learners/all.ts";
import type { Fitted } from "../learners/learner.ts";
import sharedInPython from "../learners/shared.py";
import sharedInR from "../learners/shared.R";
import python from "./model.py";
import r from "./model.R";
import { headingOf, type Model } from "./model.ts";

const own = (part: string, values: Values = {}): Snippet => ({ templates: [{ r, python }], part, values });

/** A Python function of the frame `d` that gives a model's columns. */
export const columnsFunction = (name: string, columns: PythonColumn[], hasDummies: boolean): Snippet =>
  own("columns", {
    name: asCode(name),
    entries: () => columns.map(({ name: label, expression }) => `        ${quoted(label)}: ${expression},`).join("\n"),
    hasDummies,
  });

export function learnerPart(fitted: Fitted<ModelName>, part: "fitting" | "probe" | "guess"): Snippet {
  const { options, formula, classifies, fit } = fitted;
  const { templates, prefix, values } = learnerOf(fit).scripts;
  return {
    templates: [...templates, { r: sharedInR, python: sharedInPython }],
    part: `${prefix?.(fitted) ?? ""}${part}`,
    values: {
      ...(options as Values),
      formula: asCode(formula),
      classifies,
      classCount: fit.classes.length,
      ...values(fitted),
    },
  };
}

/** Python has no formulas, so its columns and target are spelled out. */
export async function spelledOut(
  engine: Remote,
  fitted: Fitted<ModelName>,
): Promise<{ columns: PythonColumn[]; target: string }> {
  const { table, formula, classifies, fit } = fitted;
  const { scripts, hasDummies } = learnerOf(fit);
  const spelled = await engine.pythonFormula(table, formula, hasDummies);
  const target = classifies ? spelled.target : `${spelled.target}.astype(float)`;
  return { columns: spelled.columns, target, ...scripts.design?.(fitted, spelled) };
}

/** Defines Python's `columns(d)`, `X` and `y`. R needs none. */
export async function designOf(engine: Remote, language: Language, fitted: Fitted<ModelName>): Promise<Snippet> {
  if (language === "r") return own("design");
  const { columns, target } = await spelledOut(engine, fitted);
  return own("design", {
    hasPoly: fitted.fit.predictor.recipe.codings.some(({ polynomials }) => polynomials.length > 0),
    columns: columnsFunction("columns", columns, learnerOf(fitted.fit).hasDummies),
    target: asCode(target),
  });
}

export async function modelScript(engine: Remote, language: Language, model: Model): Promise<string> {
  const { table, probe, folds, formula, classifies } = model;
  const [answer, guess] = [learnerPart(model, "probe"), learnerPart(model, "guess")];
  const has = (snippet: Snippet): boolean => new Script(language).write(snippet) !== "";
  const inPoly = table.columns
    .filter(({ name, values }) => formula.includes(`poly(${rName(name)},`) && [...values].some(Number.isNaN))
    .map(({ name }) => name);
  const metric = classifies ? "error-rate" : "mse";
  const snippets = [
    rowsOf(table),
    inPoly.length > 0 && own("without gaps", { inPoly }),
    await designOf(engine, language, model),
    learnerPart(model, "fitting"),
    probe && has(answer) && own("at probe", { probe: () => frameIn(language, probe, table), answer }),
    folds && has(guess) && own("cross-validation", { guess, folds, formula: asCode(formula), classifies, metric }),
  ];
  return scriptOf(language, headingOf(model), ...snippets.filter((snippet) => !!snippet));
}
