import { descentInR } from "../../code/descent.ts";
import { numbers } from "../../code/r.ts";
import { lines, paragraphs } from "../../code/text.ts";
import type { RCode } from "../learner.ts";
import { type Family, type Glm, hasHighPowers, hasIntercept, stochasticArguments } from "./family.ts";

/** Writes any basis functions into the formula. They are for the whole table, so no fold can be fitted by itself. */
export function withBasis({ formula, options: { basis, basisSize } }: Glm, write: (formula: string) => RCode): RCode {
  if (basis === "none") return write(formula);
  const [target = "", x = ""] = formula.split(" ~ ");
  const shape = basis === "sine" ? "sin((j - 1/2) * pi * u)" : `exp(-(${basisSize} * u - j + 1/2)^2 / 2)`;
  const setUp = lines(
    "d <- na.omit(d)",
    `ends <- range(d$${x})`,
    `phi <- function(x) outer((x - ends[1]) / diff(ends), 1:${basisSize}, function(u, j) ${shape})`,
  );
  const { guess: _, fitting, ...rest } = write(`${target} ~ phi(${x})`);
  return { ...rest, fitting: paragraphs(setUp, fitting) };
}

export const highPowers = (glm: Glm): string | false =>
  hasHighPowers(glm) && "# With high powers R may lose digits, or drop a term that Chalkline keeps.";

/** Leaves the model matrix in `X`, and in `y` what `response` makes of the target. */
export const matrices = (formula: string, response: (y: string) => string): string =>
  lines(
    `rows <- model.frame(${formula}, d, drop.unused.levels = TRUE)`,
    "X <- model.matrix(terms(rows), rows)",
    `y <- ${response("model.response(rows)")}`,
  );

export const standardising = (centred: boolean): string =>
  lines(
    "standardise <- function(X) {",
    `  centre <- ${centred ? "c(0, colMeans(X)[-1])" : "rep(0, ncol(X))"}`,
    "  spread <- apply(X, 2, sd)",
    "  spread[spread == 0] <- 1",
    `  back <- function(t) ${centred ? "{ t <- t / spread; t[1] <- t[1] - sum(t * centre); t }" : "t / spread"}`,
    "  list(Z = scale(X, centre, spread), back = back)",
    "}",
  );

export const ridgeFunction = (family: string): string =>
  lines(
    "# Least mean loss + lambda/2 * sum(theta^2) on standardised columns, by Newton's method.",
    `ridge <- function(X, y, lambda, family = ${family}) {`,
    "  s <- standardise(X); Z <- s$Z; t <- numeric(ncol(Z)); penalty <- c(0, rep(lambda, ncol(Z) - 1))",
    "  for (i in 1:100) {",
    "    z <- drop(Z %*% t)",
    "    H <- crossprod(Z, family$mu.eta(z) * Z) / nrow(Z) + diag(penalty, ncol(Z))",
    "    t <- t - drop(solve(H, crossprod(Z, family$linkinv(z) - y) / nrow(Z) + penalty * t))",
    "  }",
    "  s$back(t)",
    "}",
  );

function solving(glm: Glm, { inverseLink, ridge: ridgeFunction }: Family): string {
  const { solver, theta, standardize, rate, steps, start, ridge } = glm.options;
  if (solver === "given") return `theta <- ${numbers(theta)}`;
  if (solver === "descent") {
    const stochastic = stochasticArguments(glm);
    const penalty = ridge ? ` + ${ridge} * c(0, t[-1])` : "";
    return lines(
      standardize && `${standardising(hasIntercept(glm))}\ns <- standardise(X)`,
      `Z <- ${standardize ? "s$Z" : "X"}`,
      `t <- ${start.length > 0 ? numbers(start) : "numeric(ncol(Z))"}`,
      stochastic
        ? lines(
            descentInR,
            `gradient <- function(t, rows) drop(crossprod(Z[rows, , drop = FALSE], ${inverseLink("Z[rows, , drop = FALSE] %*% t")} - y[rows])) / length(rows)${penalty}`,
            `t <- descend(gradient, t, nrow(Z), ${stochastic})`,
          )
        : `for (step in seq_len(${steps})) t <- t - ${rate} * (drop(crossprod(Z, ${inverseLink("Z %*% t")} - y)) / nrow(Z)${penalty})`,
      `theta <- ${standardize ? "s$back(t)" : "t"}`,
    );
  }
  return lines(standardising(true), ridgeFunction, `theta <- ridge(X, y, ${ridge})`);
}

/** For what lm() and glm() do not do: coefficients set by hand, descent, or a ridge. `setUp` leaves `X` and `y`. */
export function byMatrices(glm: Glm, setUp: string, family: Family): RCode {
  const { coefficients, aliased } = glm.fit;
  const kept = coefficients.flatMap(({ estimate }, j) => (Number.isNaN(estimate) ? [] : j + 1));
  return {
    fitting: paragraphs(
      lines(setUp, aliased.length > 0 && `X <- X[, ${numbers(kept)}, drop = FALSE]  # without redundant columns`),
      solving(glm, family),
      lines(
        `fitted <- drop(${family.inverseLink("X %*% theta")})`,
        "print(setNames(drop(theta), colnames(X)))",
        family.report,
      ),
    ),
  };
}

/** Defines `ridge_scores`, given `ridge`. `response` makes numbers of the target. */
export const ridgeScores = (response: (y: string) => string): string =>
  lines(
    "ridge_scores <- function(formula, train, test, lambda) {",
    "  rows <- model.frame(formula, train, drop.unused.levels = TRUE); model <- terms(rows)",
    "  new <- model.matrix(delete.response(model), test, xlev = .getXlevels(model, rows))",
    `  theta <- ridge(model.matrix(model, rows), ${response("model.response(rows)")}, lambda)`,
    "  drop(new %*% theta)",
    "}",
  );
