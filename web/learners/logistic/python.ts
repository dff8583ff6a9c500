import { list, numbers } from "../../code/python.ts";
import { lines, literal } from "../../code/text.ts";
import type { PythonFormula } from "../../engine/core.ts";
import { type Family, faintRidge, isExact, isSolved, mayBeSeparated, penaltyOf } from "../glm/family.ts";
import { byMatrices, highPowers, ridgeFunction, standardising, statsmodels, withColumns } from "../glm/python.ts";
import type { Fitted, PythonCode } from "../learner.ts";
import { byScikitLearn, standardised } from "../scikit-learn.ts";

type Logistic = Fitted<"logistic">;

const expit = "from scipy.special import expit";
const regression = "from sklearn.linear_model import LogisticRegression";

const binomial: Family = {
  inverseLink: (score) => `expit(${score})`,
  ridge: ridgeFunction('LogisticRegression(C=1 / (penalty * len(y)), solver="newton-cholesky", tol=1e-12)'),
  report:
    'print("mean log loss", -np.log(np.where(y, fitted, 1 - fitted)).mean(), "accuracy", ((fitted >= 0.5) == y).mean())',
};

const logit = "sm.Logit(y, X).fit(disp=False, maxiter=100)";

function guess(fitted: Logistic): string {
  const { ridge } = fitted.options;
  const isWary = !ridge && mayBeSeparated(fitted);
  return lines(
    isWary && isExact(fitted) && lines(standardising(true), binomial.ridge),
    "def guess(X, y, new):",
    ridge
      ? `    score = new @ ridge(X, y, ${ridge})`
      : "    glm = sm.GLM(y, X, sm.families.Binomial())\n    theta = glm.fit(tol=1e-9).params\n    score = new @ theta",
    isWary &&
      lines(
        "    # Scores that keep growing mean that the classes are separated. Chalkline then uses a faint ridge.",
        "    if abs(X @ (theta - glm.fit(tol=1e-3).params)).max() > 1:",
        "        kept = []",
        "        for name in X:",
        "            if np.linalg.matrix_rank(X[kept + [name]]) > len(kept): kept.append(name)",
        `        score = new[kept] @ ridge(X[kept], y, ${faintRidge})`,
      ),
    "    return 1 * (score >= 0), expit(score)",
  );
}

function twoClasses(fitted: Logistic): PythonCode {
  if (!isSolved(fitted)) return { imports: [expit], fitting: byMatrices(fitted, binomial) };
  const common = {
    imports: [statsmodels, expit, ...(isExact(fitted) && !mayBeSeparated(fitted) ? [] : [regression])],
    guess: guess(fitted),
  };
  if (!isExact(fitted)) return { ...common, fitting: byMatrices(fitted, binomial) };
  return {
    ...common,
    fitting: lines(
      highPowers(fitted),
      `fit = ${logit}`,
      "theta, fitted = fit.params, fit.predict(X)",
      "print(fit.summary())",
      "print(np.exp(fit.conf_int().assign(odds_ratio=theta)))",
    ),
    atProbe: "print(fit.predict(columns(probe)))",
  };
}

const softmax = ({ fit }: Logistic): PythonCode =>
  byScikitLearn(
    standardised({ call: "LogisticRegression(C=np.inf, tol=1e-12, max_iter=10000)", imports: [regression] }),
    true,
    {
      before:
        fit.status === "separated" &&
        "# Some classes are separated. scikit-learn stops at large coefficients where Chalkline uses a faint ridge, so their borders differ.",
      after: lines(
        "# Each class against the first, in the data's units.",
        "theta = model[1].coef_ / model[0].scale_",
        "theta[:, 0] = model[1].intercept_ - theta @ model[0].mean_",
        "theta = theta[1:] - theta[0]",
        "print(theta)",
      ),
    },
  );

const oneVsAll = lines(
  "theta = np.array([classifier(X, y == name, i) for i, name in enumerate(classes)])",
  "scores = lambda X: expit(X.values @ theta.T)",
  "fitted = classes[(X.values @ theta.T).argmax(axis=1)]",
);

const oneVsOne = lines(
  "pairs = np.array(list(combinations(classes, 2)))",
  "theta = np.array([classifier(X[y.isin(pair)], y[y.isin(pair)] == pair[1], i) for i, pair in enumerate(pairs)])",
  "tally = lambda p: (1 - p) @ (pairs[:, [0]] == classes) + p @ (pairs[:, [1]] == classes)",
  "scores = lambda X: tally(1.0 * (X.values @ theta.T >= 0))",
  "# A tied vote goes to the larger sum of probabilities.",
  "fitted = classes[(scores(X) + tally(expit(X.values @ theta.T)) / len(classes)).argmax(axis=1)]",
);

function byClassifiers(fitted: Logistic): PythonCode {
  const penalties = fitted.fit.parts.map(({ status }) => penaltyOf(fitted, status));
  const penalised = penalties.some(Boolean);
  const inPairs = fitted.state.multiclass === "one-vs-one";
  return {
    imports: [
      statsmodels,
      expit,
      ...(penalised ? [regression] : []),
      ...(inPairs ? ["from itertools import combinations"] : []),
    ],
    fitting: lines(
      `classes = np.array(${list(fitted.fit.classes.map(literal))})`,
      penalised &&
        lines(
          !fitted.options.ridge &&
            "# A separated classifier has no finite answer, so it gets a faint ridge, as in Chalkline.",
          `penalties = ${numbers(penalties)}\n`,
          standardising(true),
          binomial.ridge,
        ),
      "def classifier(X, y, i):",
      `    return ${penalised ? "ridge(X, y, penalties[i]) if penalties[i] else " : ""}${logit}.params\n`,
      inPairs ? oneVsOne : oneVsAll,
      "print(theta)",
      'print("accuracy", (fitted == y).mean())',
    ),
    atProbe: "print(classes, scores(columns(probe)))",
  };
}

export function python(fitted: Logistic, spelled: PythonFormula): PythonCode {
  const { state, table, fit } = fitted;
  if (state.classes > 2)
    return withColumns(fitted, spelled, (state.multiclass === "softmax" ? softmax : byClassifiers)(fitted));
  const isText = table.columns.some(
    ({ name, values }) => Array.isArray(values) && spelled.target === `d[${literal(name)}]`,
  );
  const event = isText ? `(${spelled.target} == ${literal(fit.classes[1] ?? "")})` : spelled.target;
  return withColumns(fitted, spelled, { ...twoClasses(fitted), target: `${event}.astype(float)` });
}
