import { descentInPython } from "../../code/descent.ts";
import { numbers } from "../../code/python.ts";
import { lines } from "../../code/text.ts";
import type { Fitted, PythonCode } from "../learner.ts";
import { byFunction } from "../scikit-learn.ts";
import { kindOf } from "./r.ts";

const activations = {
  tanh: ["np.tanh(z)", "1 - a ** 2"],
  relu: ["np.maximum(z, 0)", "a > 0"],
  sigmoid: ["expit(z)", "a * (1 - a)"],
  none: ["z", "1"],
};

const kinds = {
  numbers: {
    target: "Y = np.array([(y - y.mean()) / (y.std() or 1)])",
    output: "z",
    first: "",
    answer: "y.mean() + y.std() * f[0], None",
  },
  two: {
    target: "codes, names = pd.factorize(y, sort=True)\n    Y = np.array([codes])",
    output: "expit(z)",
    first: "W[-1] = W[-1] * (1 - 2 * codes[0])",
    answer: "np.array(names)[1 * (f[0] >= 0.5)], f[0]",
  },
  many: {
    target: "codes, names = pd.factorize(y, sort=True)\n    Y = np.eye(len(names))[:, codes]",
    output: "softmax(z, axis=0)",
    first: "W[-1] = W[-1][np.argsort(pd.unique(codes))]",
    answer: "np.array(names)[f.argmax(axis=0)], f[-1]",
  },
};

export function python(fitted: Fitted<"network">): PythonCode {
  const { options, report, classifies } = fitted;
  const { hidden, rate, batch, ridge, lasso, optimizer, standardize, start } = options;
  const [[g, slope], { target, output, first, answer }] = [activations[options.activation], kinds[kindOf(fitted)]];
  const definition = lines(
    descentInPython,
    "# The network written out. scikit-learn's MLPClassifier and MLPRegressor are ready ones, which make draws of their own.",
    `def network(X, y, new, hidden=${numbers(hidden)}, epochs=${report.training.diverged ? report.training.epochs : options.epochs}, rate=${rate}, size=${batch}, ridge=${ridge}, lasso=${lasso}):`,
    "    X = X.loc[:, X.nunique() > 1]",
    standardize
      ? "    X, new = ((X - X.mean()) / X.std()).values, ((new[X.columns] - X.mean()) / X.std()).values"
      : "    X, new = X.values, new[X.columns].values",
    `    ${target}`,
    "    sizes = np.r_[X.shape[1], hidden, len(Y)].astype(int)",
    "    counts = (sizes[:-1] + 1) * sizes[1:]",
    "    matrices = lambda theta: [part.reshape(-1, units).T for part, units in zip(np.split(theta, np.cumsum(counts)), sizes[1:])]",
    "    flat = lambda W: np.concatenate([w.T.ravel() for w in W])",
    `    g, slope, output = lambda z: ${g}, lambda a: ${slope}, lambda z: ${output}\n`,
    "    def forward(W, X):",
    "        a = [X.T]",
    "        for w in W:  # the biases are its first column",
    "            a.append((output if w is W[-1] else g)(w[:, :1] + w[:, 1:] @ a[-1]))",
    "        return a\n",
    "    def gradient(theta, rows):",
    "        W, slopes = matrices(theta), []",
    "        a = forward(W, X[rows])",
    "        delta = (a.pop() - Y[:, rows]) / len(rows)",
    "        for w in reversed(W):",
    "            slopes.insert(0, np.c_[delta.sum(axis=1), delta @ a[-1].T + ridge * w[:, 1:] + lasso * np.sign(w[:, 1:])])",
    "            delta = w[:, 1:].T @ delta * slope(a.pop())",
    "        return flat(slopes)\n",
    `    draws = lehmer(${report.firstDraw})`,
    "    W = matrices(np.array([reach * (2 * next(draws) / 2147483647 - 1) for reach in np.sqrt(6 / (sizes[:-1] + sizes[1:])).repeat(counts)]))",
    start.length > 0
      ? `    W = matrices(np.array(${numbers(start, "        ")}, float))  # in place of those`
      : first && `    ${first}  # so that the names of the classes do not matter`,
    "    steps = epochs * (-(-len(X) // size) if size else 1)",
    `    f = forward(matrices(descend(gradient, flat(W), len(X), steps, rate, "${optimizer}", size, draws)), new)[-1]`,
    `    return ${answer}`,
  );
  return byFunction(classifies, "network", ["from scipy.special import expit, softmax"], definition);
}
