// A model as a Python script. It leaves `fitted` (each row's prediction), and `theta` and `cv_error` where they apply.
import { frame, numbers, pythonData, usualImports } from "../code/python.ts";
import { lines, literal, script } from "../code/text.ts";
import type { PythonFormula } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import { learnerOf } from "../learners/all.ts";
import { headingOf, type Model } from "./model.ts";

const polyFunction = lines(
  "def poly(x, degree):",
  '    """The last column of R\'s poly(x, degree)."""',
  "    known = x.dropna()",
  "    q, r = np.linalg.qr(np.vander((known - known.mean()) / known.std(), degree + 1, increasing=True))",
  "    return pd.Series(q[:, -1] * np.sign(r[-1, -1]), known.index)",
);

/** Defines `columns(d)`, `X` and `y`. */
const design = ({ fit }: Model, { columns, target }: PythonFormula, hasDummies: boolean): string =>
  lines(
    fit.predictor.recipe.codings.some(({ polynomials }) => polynomials.length > 0) && `${polyFunction}\n`,
    "def columns(d):",
    "    return pd.DataFrame({",
    ...columns.map(({ name, expression }) => `        ${literal(name)}: ${expression},`),
    `    }, index=d.index)${hasDummies ? ".astype(float)" : ""}\n`,
    "complete = d.notna().all(axis=1)",
    `X, y = columns(d)[complete], ${target}[complete]`,
  );

export async function pythonScript(engine: Remote, model: Model): Promise<string> {
  const { table, probe, folds, formula, classifies } = model;
  const { python, hasDummies } = learnerOf(model.fit);
  const spelled = await engine.pythonFormula(table, formula, hasDummies);
  const {
    imports,
    columns = spelled.columns,
    target = classifies ? spelled.target : `${spelled.target}.astype(float)`,
    fitting,
    atProbe,
    guess,
  } = python(model, spelled);
  return script(
    lines(headingOf(model), usualImports, ...imports),
    pythonData(table),
    design(model, { columns, target }, hasDummies),
    fitting,
    probe && atProbe && lines(`probe = ${frame(probe)}`, atProbe),
    folds &&
      guess &&
      lines(
        "# Cross-validation, with Chalkline's folds.",
        guess,
        `fold = np.array(${numbers(folds)})`,
        `losses = [${classifies ? "guess(fold != f) != y[fold == f]" : "(guess(fold != f) - y[fold == f]) ** 2"} for f in set(fold)]`,
        "cv_error = np.concatenate(losses).mean()",
        'print("cross-validated error", cv_error)',
      ),
  );
}
