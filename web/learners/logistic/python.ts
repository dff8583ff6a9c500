import { list } from "../../code/python.ts";
import { lines, literal } from "../../code/text.ts";
import type { PythonFormula } from "../../engine/core.ts";
import { type Family, isExact, isSolved, separationRemark } from "../glm/family.ts";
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

const glm = "sm.GLM(y, X, sm.families.Binomial())";

/** Logit's own search fails where classes are separated. */
const unpenalised = ({ fit }: Logistic): string =>
  fit.status === "separated" ? `${glm}.fit()` : "sm.Logit(y, X).fit(disp=False, maxiter=100)";

const guess = ({ options: { ridge } }: Logistic): string =>
  lines(
    "def guess(X, y, new):",
    `    score = new @ ${ridge ? `ridge(X, y, ${ridge})` : `${glm}.fit(tol=1e-9).params`}`,
    "    return 1 * (score >= 0), expit(score)",
  );

function twoClasses(fitted: Logistic): PythonCode {
  if (!isSolved(fitted)) return { imports: [expit], fitting: byMatrices(fitted, binomial) };
  if (!isExact(fitted))
    return { imports: [expit, regression], guess: guess(fitted), fitting: byMatrices(fitted, binomial) };
  return {
    imports: [statsmodels, expit],
    guess: guess(fitted),
    fitting: lines(
      highPowers(fitted),
      separationRemark(fitted),
      `fit = ${unpenalised(fitted)}`,
      "theta, fitted = fit.params, fit.predict(X)",
      "print(fit.summary())",
      "print(np.exp(fit.conf_int().assign(odds_ratio=theta)))",
    ),
    atProbe: "print(fit.predict(columns(probe)))",
  };
}

const softmax = (fitted: Logistic): PythonCode =>
  byScikitLearn(
    standardised({ call: "LogisticRegression(C=np.inf, tol=1e-12, max_iter=10000)", imports: [regression] }),
    true,
    {
      before: separationRemark(fitted),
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
  "theta = np.array([classifier(X, y == name) for name in classes])",
  "scores = lambda X: expit(X.values @ theta.T)",
  "fitted = classes[(X.values @ theta.T).argmax(axis=1)]",
);

const oneVsOne = lines(
  "pairs = np.array(list(combinations(classes, 2)))",
  "theta = np.array([classifier(X[y.isin(pair)], y[y.isin(pair)] == pair[1]) for pair in pairs])",
  "tally = lambda p: (1 - p) @ (pairs[:, [0]] == classes) + p @ (pairs[:, [1]] == classes)",
  "scores = lambda X: tally(1.0 * (X.values @ theta.T >= 0))",
  "# A tied vote goes to the larger sum of probabilities.",
  "fitted = classes[(scores(X) + tally(expit(X.values @ theta.T)) / len(classes)).argmax(axis=1)]",
);

function byClassifiers(fitted: Logistic): PythonCode {
  const { ridge } = fitted.options;
  const inPairs = fitted.state.multiclass === "one-vs-one";
  return {
    imports: [ridge ? regression : statsmodels, expit, ...(inPairs ? ["from itertools import combinations"] : [])],
    fitting: lines(
      `classes = np.array(${list(fitted.fit.classes.map(literal))})`,
      ridge > 0 && lines(standardising(true), binomial.ridge),
      separationRemark(fitted),
      `classifier = lambda X, y: ${ridge ? `ridge(X, y, ${ridge})` : `${unpenalised(fitted)}.params`}`,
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
