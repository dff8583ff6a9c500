// The lasso and the elastic net, for a number or two classes.
import { lines } from "../../code/text.ts";
import { slider } from "../../scene/options.ts";
import type { PythonCode, RCode, Setting } from "../learner.ts";
import { asMatrices } from "../r-columns.ts";
import type { Glm } from "./family.ts";

export const lasso: Setting<"linear" | "logistic"> = {
  name: "lasso",
  option: { ...slider("Lasso penalty λ", 0, { min: 0, max: 1e300 }), control: { kind: "number", min: 0 } },
  // The model is empty by the time that λ reaches the target's spread.
  sweep({ metrics: { tss }, n }) {
    const spread = tss ? Math.sqrt(tss / n) : 0.3;
    return [0.001, 0.003, 0.006, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.6].map((share) =>
      Number((share * spread).toPrecision(2)),
    );
  },
};

export function lassoInR({ formula, classifies, options }: Glm): RCode {
  const definition = lines(
    "# The least mean loss + lasso * sum(abs(theta)) + ridge / 2 * sum(theta^2), on standardised columns.",
    `elastic_net <- function(formula, train, test, lasso = ${options.lasso}, ridge = ${options.ridge}) {`,
    asMatrices(classifies),
    !classifies && "  ridge <- ridge * sqrt(mean((y - mean(y))^2))  # glmnet divides it by the target's spread",
    "  Z <- scale(X)  # glmnet needs two columns, so it also gets one of zeros",
    '  tight <- list(thresh = 1e-20, maxit = 1e7); if (packageVersion("glmnet") >= "5.0") tight <- list(control = tight)',
    `  fit <- do.call(glmnet::glmnet, c(list(cbind(Z, 0), y, "${classifies ? "binomial" : "gaussian"}", alpha = lasso / (lasso + ridge), lambda = lasso + ridge, standardize = FALSE), tight))`,
    '  slopes <- fit$beta[seq_len(ncol(X)), 1] / attr(Z, "scaled:scale"); names(slopes) <- colnames(X)',
    "  theta <- c(intercept = unname(fit$a0) - sum(slopes * colMeans(X)), slopes); score <- drop(cbind(1, new) %*% theta)",
    classifies
      ? "  list(answer = levels(y)[1 + (score >= 0)], chance = plogis(score), theta = theta)"
      : "  list(answer = score, theta = theta)",
    "}",
  );
  return {
    fitting: lines(
      definition,
      `fit <- elastic_net(${formula}, d, na.omit(d))`,
      `theta <- fit$theta; fitted <- fit$${classifies ? "chance" : "answer"}`,
      "print(theta)",
    ),
    atProbe: `print(elastic_net(${formula}, d, probe)$${classifies ? "chance" : "answer"})`,
    guess: "guess <- elastic_net",
  };
}

export function lassoInPython({ classifies, options }: Glm): PythonCode {
  const name = classifies ? "LogisticRegression" : "ElasticNet";
  const strength = classifies
    ? 'C=1 / ((lasso + ridge) * len(y)), solver="saga", tol=1e-9'
    : "alpha=lasso + ridge, tol=1e-14";
  const predicted = (rows: string, theta: string): string =>
    classifies ? `expit(${rows} @ ${theta})` : `${rows} @ ${theta}`;
  return {
    imports: [`from sklearn.linear_model import ${name}`, ...(classifies ? ["from scipy.special import expit"] : [])],
    fitting: lines(
      `def elastic_net(X, y, lasso=${options.lasso}, ridge=${options.ridge}):`,
      '    """Least mean loss + lasso * sum(abs(theta)) + ridge/2 * sum(theta^2), on standardised columns."""',
      "    centre, spread = X.mean().iloc[1:], X.std().iloc[1:].replace(0, 1)",
      `    model = ${name}(${strength}, l1_ratio=lasso / (lasso + ridge), max_iter=100_000, random_state=0)`,
      classifies &&
        lines(
          '    if model.get_params().get("penalty") == "l2":  # before scikit-learn 1.8, that would overrule l1_ratio',
          '        model.set_params(penalty="elasticnet")',
        ),
      "    slopes = np.ravel(model.fit((X.iloc[:, 1:] - centre) / spread, y).coef_) / spread",
      "    return pd.Series(np.append(model.intercept_ - slopes @ centre, slopes), X.columns)\n",
      "theta = elastic_net(X, y)",
      `fitted = ${predicted("X", "theta")}`,
      "print(theta)",
    ),
    atProbe: `print(${predicted("columns(probe)", "theta")})`,
    guess: lines(
      "def guess(X, y, new):",
      `    made = ${predicted("new", "elastic_net(X, y)")}`,
      `    return ${classifies ? "1 * (made >= 0.5), made" : "made, None"}`,
    ),
  };
}
