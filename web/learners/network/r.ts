import { descentInR } from "../../code/descent.ts";
import { numbers } from "../../code/r.ts";
import { lines } from "../../code/text.ts";
import type { Fitted, RCode } from "../learner.ts";
import { asMatrices, byFunction } from "../r-columns.ts";

/** Each function of z, and its slope in terms of its own output a. */
const activations = {
  tanh: ["tanh(z)", "1 - a^2"],
  relu: ["z * (z > 0)", "a > 0"],
  sigmoid: ["plogis(z)", "a * (1 - a)"],
  none: ["z", "1"],
};

const kinds = {
  numbers: {
    target: "centre <- mean(y); spread <- sd(y); Y <- rbind((y - centre) / if (spread > 0) spread else 1)",
    output: "z",
    first: "",
    answer: "list(answer = centre + spread * drop(f))",
  },
  two: {
    target: "Y <- rbind(as.numeric(y) - 1)",
    output: "plogis(z)",
    first: "if (Y[1] == 1) W[[L]] <- -W[[L]]",
    answer: "list(answer = levels(y)[1 + (f >= 0.5)], chance = drop(f))",
  },
  many: {
    target: "Y <- t(model.matrix(~ y - 1))",
    output: "proportions(exp(sweep(z, 2, apply(z, 2, max))), 2)",
    first: "W[[L]] <- W[[L]][match(levels(y), unique(y)), , drop = FALSE]",
    answer: 'list(answer = levels(y)[max.col(t(f), "first")], chance = f[nrow(f), ])',
  },
};

export const kindOf = ({ state: { layers } }: Fitted<"network">): keyof typeof kinds =>
  (({ 0: "numbers", 2: "two" }) as const)[layers.classes] ?? "many";

export function r(fitted: Fitted<"network">): RCode {
  const { options, report, classifies } = fitted;
  const { hidden, rate, batch, ridge, lasso, optimizer, standardize, start } = options;
  const [[g, slope], { target, output, first, answer }] = [activations[options.activation], kinds[kindOf(fitted)]];
  const definition = lines(
    descentInR,
    "# The network written out. The packages nnet, keras3 and torch have ready ones, which make draws of their own.",
    `network <- function(formula, train, test, hidden = ${numbers(hidden)}, epochs = ${report.training.diverged ? report.training.epochs : options.epochs}, rate = ${rate}, size = ${batch}, ridge = ${ridge}, lasso = ${lasso}) {`,
    asMatrices(classifies),
    standardize && '  X <- scale(X); new <- scale(new, attr(X, "scaled:center"), attr(X, "scaled:scale"))',
    `  ${target}`,
    "  sizes <- c(ncol(X), hidden, nrow(Y)); L <- length(sizes) - 1; layer <- rep(1:L, (sizes[1:L] + 1) * sizes[-1])",
    "  matrices <- function(theta) lapply(1:L, function(l) matrix(theta[layer == l], sizes[l + 1]))  # the biases first",
    `  g <- function(z) ${g}; slope <- function(a) ${slope}; output <- function(z) ${output}`,
    "  forward <- function(W, X) {",
    "    a <- list(t(X))",
    "    for (l in 1:L) a[[l + 1]] <- (if (l < L) g else output)(W[[l]] %*% rbind(1, a[[l]]))",
    "    a",
    "  }",
    "  gradient <- function(theta, rows) {",
    "    W <- slopes <- matrices(theta); a <- forward(W, X[rows, , drop = FALSE])",
    "    delta <- (a[[L + 1]] - Y[, rows, drop = FALSE]) / length(rows)",
    "    for (l in L:1) {",
    "      w <- W[[l]][, -1, drop = FALSE]",
    "      slopes[[l]] <- cbind(rowSums(delta), delta %*% t(a[[l]]) + ridge * w + lasso * sign(w))",
    "      delta <- (t(w) %*% delta) * slope(a[[l]])",
    "    }",
    "    unlist(slopes)",
    "  }",
    `  draw <- lehmer(${report.firstDraw})`,
    "  W <- matrices(sqrt(6 / (sizes[layer] + sizes[layer + 1])) * (2 * replicate(length(layer), draw()) / 2147483647 - 1))",
    start.length > 0
      ? `  W <- ${numbers(start, "    ")}  # in place of those`
      : first && `  ${first}  # so that the names of the classes do not matter`,
    "  steps <- epochs * if (size > 0) ceiling(nrow(X) / size) else 1",
    `  f <- forward(matrices(descend(gradient, unlist(W), nrow(X), steps, rate, "${optimizer}", size, draw)), new)[[L + 1]]`,
    `  ${answer}`,
    "}",
  );
  return byFunction(fitted, "network", definition);
}
