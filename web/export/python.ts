// A model as a Python script. It leaves `fitted` (each row's prediction), and `theta` and `cv_error` where they apply.
import { rowCount, type Table } from "../data/table.ts";
import { at } from "../plot/plot.ts";
import {
  dataFileOf,
  leafExpression,
  lines,
  literal,
  type Model,
  mostRowsInline,
  penaltyOf,
  script,
  tallied,
  treeTies,
  wrapped,
} from "./model.ts";

const list = (items: string[], indent = "    "): string => `[${wrapped(items, indent)}]`;
const numbers = (values: ArrayLike<number>, indent?: string): string =>
  list(
    Array.from(values, (value) => (Number.isNaN(value) ? "np.nan" : String(value))),
    indent,
  );

function frame({ columns }: Table): string {
  const deep = " ".repeat(8);
  const entries = columns.map(({ name, values }) => {
    const cells =
      values instanceof Float64Array
        ? `np.array(${numbers(values, deep)}, float)`
        : list(
            values.map((label) => (label === null ? "None" : literal(label))),
            deep,
          );
    return `    ${literal(name)}: ${cells},`;
  });
  return lines("pd.DataFrame({", ...entries, "})");
}

export function pythonData(table: Table): string {
  const tally = tallied(table);
  if (tally)
    return `d = ${frame(tally.distinct)}\nd = d.loc[d.index.repeat(${numbers(tally.counts)})].reset_index(drop=True)`;
  if (rowCount(table) <= mostRowsInline) return `d = ${frame(table)}`;
  const types = table.columns.map(
    ({ name, values }) => `${literal(name)}: ${values instanceof Float64Array ? "float" : "str"}`,
  );
  return lines(
    `# Export ${dataFileOf(table)} from Chalkline, and put it beside this script.`,
    `types = {${wrapped(types, "    ")}}`,
    `d = pd.read_csv("${dataFileOf(table)}", header=None, dtype=str, keep_default_na=False, na_values="")`,
    `d = d.replace(r"^'('*[-=+@\\t\\r])", r"\\1", regex=True)`,
    `assert list(d.iloc[0]) == list(types) and len(d) == ${rowCount(table) + 1}, "These are not the rows that the script was made for"`,
    'd = pd.DataFrame({name: d[j][1:].map(kind, na_action="ignore") for j, (name, kind) in enumerate(types.items())}).reset_index(drop=True)',
  );
}

const polyFunction = lines(
  "def poly(x, degree):",
  '    """The last column of R\'s poly(x, degree)."""',
  "    known = x.dropna()",
  "    q, r = np.linalg.qr(np.vander((known - known.mean()) / known.std(), degree + 1, increasing=True))",
  "    return pd.Series(q[:, -1] * np.sign(r[-1, -1]), known.index)",
);

/** The model's columns by name, as R would make them. */
function columnsOf({ spec, fit, python }: Model): [name: string, expression: string][] {
  if (spec.model === "tree") return python.features.map((expression, j) => [fit.tree?.features[j] ?? "", expression]);
  if (spec.model === "knn") return python.columns.slice(1).map((expression, j) => [`x${j + 1}`, expression]);
  const { family, size } = spec.basis;
  const { from = 0, to = 1 } = fit.predictor.recipe.codings.at(-1) ?? {};
  const u = `(${python.columns[1]} - ${from}) / (${to} - ${from})`;
  const phi = (j: number): string =>
    family === "sine" ? `np.sin(${j - 0.5} * np.pi * ${u})` : `np.exp(-(${size} * ${u} - ${j - 0.5}) ** 2 / 2)`;
  const coefficients = fit.parts[0]?.coefficients ?? fit.coefficients;
  return coefficients.flatMap(({ term }, j) =>
    fit.aliased.includes(term)
      ? []
      : [[term, family === "none" || j === 0 ? at(python.columns, j) : phi(j)] as [string, string]],
  );
}

function design(model: Model): string {
  const { spec, fit, python } = model;
  const columns = columnsOf(model);
  const binary = spec.model === "logistic" && fit.classes.length === 2;
  const isText = model.table.columns.some(
    ({ name, values }) => !(values instanceof Float64Array) && python.target === `d[${literal(name)}]`,
  );
  const target = binary && isText ? `(${python.target} == ${literal(at(fit.classes, 1))})` : python.target;
  return lines(
    columns.some(([, expression]) => /^poly\(|\* poly\(/.test(expression)) && `${polyFunction}\n`,
    "def columns(d):",
    "    return pd.DataFrame({",
    ...columns.map(([name, expression]) => `        ${literal(name)}: ${expression},`),
    `    }, index=d.index)${spec.model === "tree" ? "" : ".astype(float)"}\n`,
    "complete = d.notna().all(axis=1)",
    `X, y = columns(d)[complete], ${target}[complete]${binary || fit.classes.length === 0 ? ".astype(float)" : ""}`,
  );
}

const standardising = (centred: boolean): string =>
  lines(
    "def standardise(X):",
    "    spread = X.std().replace(0, 1)",
    `    centre = X.mean() * ${centred ? '(X.columns != "(Intercept)")' : "0"}`,
    "    def back(t):",
    "        t = t / spread",
    centred && "        t.iloc[0] -= t @ centre",
    "        return t",
    "    return (X - centre) / spread, back\n",
  );

const ridgeFunction = (logistic: boolean): string =>
  lines(
    "def ridge(X, y, penalty):",
    '    """Least mean loss + penalty/2 * sum(theta^2), on standardised columns."""',
    "    Z, back = standardise(X)",
    `    model = ${logistic ? 'LogisticRegression(C=1 / (penalty * len(y)), solver="newton-cholesky", tol=1e-12)' : 'Ridge(penalty * len(y), solver="svd")'}.fit(Z.iloc[:, 1:], y)`,
    "    return back(np.append(model.intercept_, model.coef_))\n",
  );

function byMatrices({ spec, fit }: Model): string {
  const logistic = spec.model === "logistic";
  const link = (z: string): string => (logistic ? `expit(${z})` : z);
  const { rate, steps, start } = spec.descent;
  const penalty = spec.ridge ? ` + ${spec.ridge} * np.append(0, t[1:])` : "";
  const solving = {
    given: `theta = pd.Series(${numbers(spec.theta)}, X.columns)`,
    descent: lines(
      spec.standardize
        ? `${standardising(fit.coefficients[0]?.term === "(Intercept)")}\nZ, back = standardise(X)`
        : "Z = X",
      `t = ${start.length > 0 ? `np.array(${numbers(start)}, float)` : "np.zeros(Z.shape[1])"}`,
      `for step in range(${steps}):`,
      `    t = t - ${rate} * (Z.values.T @ (${link("Z.values @ t")} - y.values) / len(y)${penalty})`,
      `theta = ${spec.standardize ? "back(t)" : "pd.Series(t, X.columns)"}`,
    ),
    ridge: lines(
      !spec.ridge &&
        "# The classes are separated, so there is no finite answer. Chalkline shows a faint ridge instead.",
      standardising(true),
      ridgeFunction(logistic),
      `theta = ridge(X, y, ${penaltyOf(spec, fit.status)})`,
    ),
  };
  return lines(
    spec.solver === "given" || spec.solver === "descent" ? solving[spec.solver] : solving.ridge,
    `fitted = ${link("X @ theta")}`,
    "print(theta)",
    logistic
      ? 'print("mean log loss", -np.log(np.where(y, fitted, 1 - fitted)).mean(), "accuracy", ((fitted >= 0.5) == y).mean())'
      : 'print("RSS", ((y - fitted) ** 2).sum(), "MSE", ((y - fitted) ** 2).mean())',
  );
}

function exact({ spec, probe, folds }: Model): string {
  const logistic = spec.model === "logistic";
  const fitTo = (rows: string): string =>
    logistic
      ? `sm.Logit(y${rows}, X${rows}).fit(disp=False, maxiter=100)`
      : `sm.OLS(y${rows}, X${rows}).fit(method="qr")`;
  return lines(
    /raw = TRUE|\^[3-9]/.test(spec.formula) && "# With high powers, statsmodels may lose digits that Chalkline keeps.",
    `fit = ${fitTo("")}`,
    "theta, fitted = fit.params, fit.predict(X)",
    "print(fit.summary())",
    logistic
      ? "print(np.exp(fit.conf_int().assign(odds_ratio=theta)))"
      : 'print("RSS", fit.ssr, "MSE", fit.ssr / len(y))',
    probe && "print(fit.predict(columns(probe)))",
    folds && `guess = lambda train: ${fitTo("[train]")}.predict(X[~train])${logistic ? " >= 0.5" : ""}`,
  );
}

const scikit = ({ fit, probe, folds }: Model, estimator: string): string =>
  lines(
    `model = ${estimator}`,
    "fitted = model.fit(X, y).predict(X)",
    fit.classes.length > 0
      ? 'print("training error", (fitted != y).mean())'
      : 'print("MSE", ((y - fitted) ** 2).mean())',
    probe && `print(model.predict${fit.classes.length > 0 ? "_proba" : ""}(columns(probe)))`,
    folds && "guess = lambda train: clone(model).fit(X[train], y[train]).predict(X[~train])",
  );

function manyClasses(model: Model): string {
  const { spec, fit, probe } = model;
  if (spec.multiclass === "softmax") {
    const separated =
      "# Some classes are separated. scikit-learn stops at large coefficients where Chalkline uses a faint ridge, so their borders differ.";
    return lines(
      fit.status === "separated" && separated,
      scikit(model, "make_pipeline(StandardScaler(), LogisticRegression(C=np.inf, tol=1e-12, max_iter=10000))"),
    );
  }
  const penalties = fit.parts.map(({ status }) => penaltyOf(spec, status));
  const penalised = penalties.some(Boolean);
  const all = spec.multiclass !== "one-vs-one";
  return lines(
    `classes = np.array(${list(fit.classes.map(literal))})`,
    penalised &&
      `# A separated classifier has no finite answer, so it gets a faint ridge, as in Chalkline.\npenalties = ${numbers(penalties)}\n\n${standardising(true)}\n${ridgeFunction(true)}`,
    "def classifier(X, y, i):",
    `    return ${penalised ? "ridge(X, y, penalties[i]) if penalties[i] else " : ""}sm.Logit(y, X).fit(disp=False, maxiter=100).params\n`,
    ...(all
      ? [
          "thetas = np.column_stack([classifier(X, y == name, i) for i, name in enumerate(classes)])",
          "scores = lambda X: expit(X.values @ thetas)",
          "fitted = classes[(X.values @ thetas).argmax(axis=1)]",
        ]
      : [
          "pairs = np.array(list(combinations(classes, 2)))",
          "thetas = np.column_stack([classifier(X[y.isin(pair)], y[y.isin(pair)] == pair[1], i) for i, pair in enumerate(pairs)])",
          "tally = lambda p: (1 - p) @ (pairs[:, [0]] == classes) + p @ (pairs[:, [1]] == classes)",
          "scores = lambda X: tally(1.0 * (X.values @ thetas >= 0))",
          "# A tied vote goes to the larger sum of probabilities.",
          "fitted = classes[(scores(X) + tally(expit(X.values @ thetas)) / len(classes)).argmax(axis=1)]",
        ]),
    "print(thetas)",
    'print("accuracy", (fitted == y).mean())',
    probe && "print(classes, scores(columns(probe)))",
  );
}

function decisionTree(model: Model): string {
  const { spec, fit } = model;
  const { maxDepth, minLeaf, criterion, alpha, chosen } = spec.tree;
  const classifies = fit.classes.length > 0;
  const growable =
    chosen.length === 0 &&
    (!classifies || criterion !== "misclassification") &&
    !fit.predictor.tree?.ending.includes("not-grown") &&
    fit.tree?.levels.every(({ length }) => length === 0);
  if (growable) {
    const estimator = `DecisionTree${classifies ? `Classifier(criterion="${criterion}", ` : "Regressor("}max_depth=${maxDepth}, min_samples_leaf=${minLeaf}, ccp_alpha=${alpha}, random_state=0)`;
    return lines(treeTies, scikit(model, estimator), "print(export_text(model, feature_names=list(X), decimals=5))");
  }
  const leaf = leafExpression(model, {
    test: (feature, split) =>
      `X.iloc[:, ${feature}]${typeof split === "number" ? ` < ${split}` : `.isin(${list(split.map(literal))})`}`,
    branch: (test, yes, no) => `np.where(${test},${yes},${no})`,
  });
  return lines(
    "# scikit-learn cannot split categories into subsets, place splits by hand or use the error rate, so the splits are written out.",
    treeTies,
    `leaf = np.broadcast_to(${leaf}, len(y))`,
    classifies
      ? "fitted = y.groupby(leaf).transform(lambda y: y.mode().iloc[0])\nprint(pd.crosstab(leaf, y.values))"
      : 'fitted = y.groupby(leaf).transform("mean")\nprint(y.groupby(leaf).mean())',
    classifies ? 'print("training error", (fitted != y).mean())' : 'print("MSE", ((y - fitted) ** 2).mean())',
  );
}

function fitting(model: Model): string {
  const { spec, fit } = model;
  if (spec.model === "tree") return decisionTree(model);
  if (spec.model === "knn") {
    const estimator = `KNeighbors${fit.classes.length > 0 ? "Classifier" : "Regressor"}(${spec.k}, metric="${spec.distance}")`;
    const ties =
      "# Where neighbours are equally far or a vote is tied, scikit-learn goes by row and class order, so it can differ from Chalkline.";
    return lines(ties, scikit(model, spec.standardize ? `make_pipeline(StandardScaler(), ${estimator})` : estimator));
  }
  if (fit.classes.length > 2) return manyClasses(model);
  return spec.solver === "given" || spec.solver === "descent" || penaltyOf(spec, fit.status) > 0
    ? byMatrices(model)
    : exact(model);
}

const origins = {
  itertools: ["combinations"],
  "scipy.special": ["expit"],
  "sklearn.base": ["clone"],
  "sklearn.linear_model": ["LogisticRegression", "Ridge"],
  "sklearn.neighbors": ["KNeighborsClassifier", "KNeighborsRegressor"],
  "sklearn.pipeline": ["make_pipeline"],
  "sklearn.preprocessing": ["StandardScaler"],
  "sklearn.tree": ["DecisionTreeClassifier", "DecisionTreeRegressor", "export_text"],
};

export const importsFor = (code: string): string =>
  lines(
    "import numpy as np\nimport pandas as pd",
    code.includes("sm.") && "import statsmodels.api as sm",
    ...Object.entries(origins).map(([module, names]) => {
      const used = names.filter((name) => code.includes(`${name}(`));
      return used.length > 0 && `from ${module} import ${used.join(", ")}`;
    }),
  );

export function pythonScript(given: Model): string {
  // Basis functions are written out for the whole table, not for each fold.
  const model = given.spec.basis.family === "none" ? given : { ...given, folds: undefined };
  const { table, probe, folds, fit } = model;
  const body = fitting(model);
  return script(
    `# ${model.name.replace(/\s+/g, " ")}, as in Chalkline.\n${importsFor(body)}`,
    pythonData(table),
    probe && /\bprobe\b/.test(body) && `probe = ${frame(probe)}`,
    design(model),
    body,
    folds &&
      body.includes("guess = ") &&
      lines(
        "# Cross-validation, with Chalkline's folds.",
        `fold = np.array(${numbers(folds)})`,
        `losses = [${fit.classes.length > 0 ? "guess(fold != f) != y[fold == f]" : "(guess(fold != f) - y[fold == f]) ** 2"} for f in set(fold)]`,
        "cv_error = np.concatenate(losses).mean()",
        'print("cross-validated error", cv_error)',
      ),
  );
}
