// A model as a Python script. It leaves `fitted` (each row's prediction), and `theta` and `cv_error` where they apply.
import { frame, numbers, pythonData, usualImports } from "../code/python.ts";
import { lines, literal, script } from "../code/text.ts";
import type { Model as ModelName, PythonColumn } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import { learnerOf } from "../learners/all.ts";
import type { Fitted, PythonCode } from "../learners/learner.ts";
import { headingOf, type Model } from "./model.ts";

const polyFunction = lines(
  "def poly(x, degree):",
  '    """The last column of R\'s poly(x, degree)."""',
  "    known = x.dropna()",
  "    q, r = np.linalg.qr(np.vander((known - known.mean()) / known.std(), degree + 1, increasing=True))",
  "    return pd.Series(q[:, -1] * np.sign(r[-1, -1]), known.index)",
);

/** A function of the frame `d` that gives the model's columns. */
export const columnsFunction = (name: string, columns: PythonColumn[], hasDummies: boolean): string =>
  lines(
    `def ${name}(d):`,
    "    return pd.DataFrame({",
    ...columns.map(({ name: label, expression }) => `        ${literal(label)}: ${expression},`),
    `    }, index=d.index)${hasDummies ? ".astype(float)" : ""}\n`,
  );

/** The learner's code, and the `design` that defines `columns(d)`, `X` and `y` for it. */
export async function pythonParts(
  engine: Remote,
  fitted: Fitted<ModelName>,
): Promise<PythonCode & { columns: PythonColumn[]; design: string }> {
  const { table, formula, classifies, fit } = fitted;
  const { python, hasDummies } = learnerOf(fit);
  const spelled = await engine.pythonFormula(table, formula, hasDummies);
  const {
    columns = spelled.columns,
    target = classifies ? spelled.target : `${spelled.target}.astype(float)`,
    ...code
  } = python(fitted, spelled);
  const design = lines(
    fit.predictor.recipe.codings.some(({ polynomials }) => polynomials.length > 0) && `${polyFunction}\n`,
    columnsFunction("columns", columns, hasDummies),
    "complete = d.notna().all(axis=1)",
    `X, y = columns(d)[complete], ${target}[complete]`,
  );
  return { ...code, columns, design };
}

export async function pythonScript(engine: Remote, model: Model): Promise<string> {
  const { table, probe, folds, classifies } = model;
  const { imports, design, fitting, atProbe, guess } = await pythonParts(engine, model);
  return script(
    lines(headingOf(model), usualImports, ...imports),
    pythonData(table),
    design,
    fitting,
    probe && atProbe && lines(`probe = ${frame(probe)}`, atProbe),
    folds &&
      guess &&
      lines(
        "# Cross-validation, with Chalkline's folds.",
        guess,
        `fold = np.array(${numbers(folds)})`,
        `truth = ${classifies ? "pd.Series(pd.factorize(y, sort=True)[0], y.index)" : "y"}`,
        "gaps = np.concatenate([guess(X[fold != f], truth[fold != f], X[fold == f])[0] - truth[fold == f] for f in set(fold)])",
        `cv_error = (${classifies ? "gaps != 0" : "gaps ** 2"}).mean()`,
        'print("cross-validated error", cv_error)',
      ),
  );
}
