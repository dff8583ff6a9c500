// A model as an R script. It leaves `fitted` (each row's prediction), and `theta` and `cv_error` where they apply.
import { levelsOf, rowCount, type Table } from "../data/table.ts";
import { rName } from "../engine/formulas.ts";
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

const vector = (items: string[], indent = "  "): string => `c(${wrapped(items, indent)})`;
const numbers = (values: ArrayLike<number>, indent?: string): string =>
  vector(
    Array.from(values, (value) => (Number.isNaN(value) ? "NA" : String(value))),
    indent,
  );

function frame(table: Table, levelsFrom = table): string {
  const columns = table.columns.map(({ name, values }) => {
    if (values instanceof Float64Array) return `  ${rName(name)} = ${numbers(values, "    ")}`;
    const levels = levelsOf(levelsFrom.columns.find((column) => column.name === name)?.values as string[]);
    return `  ${rName(name)} = factor(${vector(
      values.map((label) => (label === null ? "NA" : literal(label))),
      "    ",
    )},\n    levels = ${vector(levels.map(literal), "    ")})`;
  });
  return `data.frame(\n${columns.join(",\n")},\n  check.names = FALSE\n)`;
}

export function rData(table: Table): string {
  const tally = tallied(table);
  if (tally)
    return `d <- ${frame(tally.distinct)}\nd <- d[rep(seq_len(nrow(d)), ${numbers(tally.counts)}), , drop = FALSE]`;
  if (rowCount(table) <= mostRowsInline) return `d <- ${frame(table)}`;
  const factors = table.columns.flatMap(({ name, values }) =>
    values instanceof Float64Array
      ? []
      : `d$${rName(name)} <- factor(as_typed(d$${rName(name)}), levels = ${vector(levelsOf(values).map(literal))})`,
  );
  const types = vector(
    table.columns.map(({ values }) => (values instanceof Float64Array ? '"numeric"' : '"character"')),
  );
  return lines(
    `# Export ${dataFileOf(table)} from Chalkline, and put it beside this script.`,
    `d <- read.csv("${dataFileOf(table)}", fileEncoding = "UTF-8-BOM", na.strings = "", check.names = FALSE, colClasses = ${types})`,
    `as_typed <- function(text) sub("^'('*[-=+@\\t\\r])", "\\\\1", text)`,
    "names(d) <- as_typed(names(d))",
    `stopifnot("These are not the rows that the script was made for" = nrow(d) == ${rowCount(table)} &&`,
    `  identical(names(d), ${vector(table.columns.map(({ name }) => literal(name)))}))`,
    ...factors,
  );
}

/** The formula, with any basis functions written into it. */
function formulaOf({ spec: { formula, basis }, table }: Model): { setUp?: string; formula: string } {
  const [target = "", x = ""] = formula.split(" ~ ");
  if (basis.family === "none") {
    const gaps = table.columns.find(
      ({ name, values }) => formula.includes(`poly(${rName(name)},`) && [...values].some(Number.isNaN),
    );
    return { formula, ...(gaps && { setUp: `d <- d[!is.na(d$${rName(gaps.name)}), ]` }) };
  }
  const shape = basis.family === "sine" ? "sin((j - 1/2) * pi * u)" : `exp(-(${basis.size} * u - j + 1/2)^2 / 2)`;
  const setUp = lines(
    "d <- na.omit(d)",
    `ends <- range(d$${x})`,
    `phi <- function(x) outer((x - ends[1]) / diff(ends), 1:${basis.size}, function(u, j) ${shape})`,
  );
  return { setUp, formula: `${target} ~ phi(${x})` };
}

const matrices = (model: Model, formula: string): string =>
  lines(
    `rows <- model.frame(${formula}, d, drop.unused.levels = TRUE)`,
    "X <- model.matrix(terms(rows), rows)",
    model.fit.classes.length === 0
      ? "y <- as.numeric(model.response(rows))"
      : "y <- droplevels(factor(model.response(rows)))",
  );

const standardising = (centred: boolean): string =>
  lines(
    "standardise <- function(X) {",
    `  centre <- ${centred ? "c(0, colMeans(X)[-1])" : "rep(0, ncol(X))"}`,
    "  spread <- apply(X, 2, sd)",
    "  spread[spread == 0] <- 1",
    `  back <- function(t) ${centred ? "{ t <- t / spread; t[1] <- t[1] - sum(t * centre); t }" : "t / spread"}`,
    "  list(Z = scale(X, centre, spread), back = back)",
    "}",
  );

const ridgeFunction = lines(
  "# Least mean loss + lambda/2 * sum(theta^2) on standardised columns, by Newton's method.",
  "ridge <- function(X, y, lambda, family) {",
  "  s <- standardise(X); Z <- s$Z; t <- numeric(ncol(Z)); penalty <- c(0, rep(lambda, ncol(Z) - 1))",
  "  for (i in 1:100) {",
  "    z <- drop(Z %*% t)",
  "    H <- crossprod(Z, family$mu.eta(z) * Z) / nrow(Z) + diag(penalty, ncol(Z))",
  "    t <- t - drop(solve(H, crossprod(Z, family$linkinv(z) - y) / nrow(Z) + penalty * t))",
  "  }",
  "  s$back(t)",
  "}",
);

function byMatrices(model: Model, formula: string): string {
  const { spec, fit } = model;
  const logistic = spec.model === "logistic";
  const link = (z: string): string => (logistic ? `plogis(${z})` : z);
  const { rate, steps, start } = spec.descent;
  const centred = fit.coefficients[0]?.term === "(Intercept)";
  const kept = fit.coefficients.flatMap(({ estimate }, j) => (Number.isNaN(estimate) ? [] : j + 1));
  const penalty = spec.ridge ? ` + ${spec.ridge} * c(0, t[-1])` : "";
  const solving = {
    given: `theta <- ${numbers(spec.theta)}`,
    descent: lines(
      spec.standardize && `${standardising(centred)}\ns <- standardise(X)`,
      `Z <- ${spec.standardize ? "s$Z" : "X"}`,
      `t <- ${start.length > 0 ? numbers(start) : "numeric(ncol(Z))"}`,
      `for (step in seq_len(${steps})) t <- t - ${rate} * (drop(crossprod(Z, ${link("Z %*% t")} - y)) / nrow(Z)${penalty})`,
      `theta <- ${spec.standardize ? "s$back(t)" : "t"}`,
    ),
    ridge: lines(
      !spec.ridge &&
        "# The classes are separated, so glm() has no finite answer. Chalkline shows a faint ridge instead.",
      standardising(true),
      ridgeFunction,
      `theta <- ridge(X, y, ${penaltyOf(spec, fit.status)}, ${logistic ? "binomial()" : "gaussian()"})`,
    ),
  };
  return script(
    lines(
      matrices(model, formula),
      logistic && "y <- as.numeric(y) - 1",
      fit.aliased.length > 0 && `X <- X[, ${numbers(kept)}, drop = FALSE]  # without redundant columns`,
    ),
    spec.solver === "given" || spec.solver === "descent" ? solving[spec.solver] : solving.ridge,
    lines(
      `fitted <- drop(${link("X %*% theta")})`,
      "print(setNames(drop(theta), colnames(X)))",
      logistic
        ? "print(c(mean_log_loss = -mean(dbinom(y, 1, fitted, log = TRUE)), accuracy = mean((fitted >= 0.5) == y)))"
        : "print(c(RSS = sum((y - fitted)^2), MSE = mean((y - fitted)^2)))",
    ),
  ).trimEnd();
}

function exact({ spec, probe }: Model, formula: string): string {
  const logistic = spec.model === "logistic";
  return lines(
    /raw = TRUE|\^[3-9]/.test(formula) && "# With high powers R may lose digits, or drop a term that Chalkline keeps.",
    logistic
      ? `fit <- glm(${formula}, binomial, d, control = list(epsilon = 1e-12, maxit = 100))`
      : `fit <- lm(${formula}, d)`,
    "theta <- coef(fit)",
    "fitted <- fitted(fit)",
    "print(summary(fit))",
    logistic
      ? "print(exp(cbind(odds_ratio = theta, confint.default(fit))))"
      : "print(confint(fit))\nprint(c(RSS = deviance(fit), MSE = mean(residuals(fit)^2)))",
    probe && `print(predict(fit, probe${logistic ? ', type = "response"' : ""}))`,
    logistic
      ? "guess <- function(train, test) predict(update(fit, data = train), test) >= 0"
      : "guess <- function(train, test) predict(update(fit, data = train), test)",
  );
}

function manyClasses(model: Model, formula: string): string {
  const { spec, fit, probe } = model;
  if (spec.multiclass === "softmax") {
    return lines(
      fit.status === "separated" &&
        "# Some classes are separated. nnet stops at large coefficients where Chalkline uses a faint ridge, so their borders differ.",
      `fit <- nnet::multinom(${formula}, droplevels(na.omit(d)), reltol = 1e-15, abstol = 0, maxit = 1e5, MaxNWts = 1e5, trace = FALSE)`,
      "fitted <- predict(fit)",
      "print(coef(fit))",
      probe && 'print(predict(fit, probe, type = "probs"))',
      "guess <- function(train, test) predict(update(fit, data = train), test)",
    );
  }
  const lambdas = fit.parts.map(({ status }) => penaltyOf(spec, status));
  const penalised = lambdas.some(Boolean);
  const all = spec.multiclass !== "one-vs-one";
  return script(
    matrices(model, formula),
    penalised &&
      `# A separated classifier has no finite answer, so it gets a faint ridge, as in Chalkline.\nlambda <- ${numbers(lambdas)}\n${standardising(true)}\n${ridgeFunction}`,
    lines(
      `classifier <- function(X, y, i) ${penalised ? "if (lambda[i] > 0) ridge(X, y, lambda[i], binomial()) else " : ""}glm.fit(X, y, family = binomial(), control = list(epsilon = 1e-12, maxit = 100))$coefficients`,
      ...(all
        ? [
            "thetas <- sapply(seq_len(nlevels(y)), function(k) classifier(X, as.numeric(y) == k, k))",
            "scores <- function(X) plogis(X %*% thetas)",
            'fitted <- levels(y)[max.col(X %*% thetas, "first")]',
          ]
        : [
            "pairs <- combn(nlevels(y), 2)",
            "thetas <- sapply(seq_len(ncol(pairs)), function(i) { two <- as.numeric(y) %in% pairs[, i]; classifier(X[two, ], as.numeric(y)[two] == pairs[2, i], i) })",
            'tally <- function(p) (1 - p) %*% outer(pairs[1, ], seq_len(nlevels(y)), "==") + p %*% outer(pairs[2, ], seq_len(nlevels(y)), "==")',
            "scores <- function(X) tally(X %*% thetas >= 0)",
            "# A tied vote goes to the larger sum of probabilities.",
            'fitted <- levels(y)[max.col(scores(X) + tally(plogis(X %*% thetas)) / nlevels(y), "first")]',
          ]),
      "print(thetas)",
      "print(c(accuracy = mean(fitted == y)))",
      probe && "print(setNames(drop(scores(model.matrix(delete.response(terms(rows)), probe))), levels(y)))",
    ),
  ).trimEnd();
}

function neighbours({ spec, fit, probe }: Model, formula: string): string {
  const distance = { euclidean: "sqrt(colSums(gaps^2))", manhattan: "colSums(gaps)", chebyshev: "apply(gaps, 2, max)" }[
    spec.distance
  ];
  const classifies = fit.classes.length > 0;
  return lines(
    "# class::knn breaks ties at random, so the rule is written out: rows tied at the k-th distance share the remaining weight.",
    `guess <- function(train, test, k = ${spec.k}) {`,
    `  rows <- model.frame(${formula}, train); y <- model.response(rows)`,
    "  columns <- function(data) model.matrix(delete.response(terms(rows)), data)[, -1, drop = FALSE]",
    `  X <- t(columns(na.omit(train))); spread <- ${spec.standardize ? "apply(X, 1, sd); spread[spread == 0] <- Inf" : "1"}`,
    "  apply(columns(test), 1, function(x) {",
    `    gaps <- abs(X - x) / spread; far <- ${distance}; edge <- sort(far)[k]`,
    "    inside <- far * (1 + 1e-11) < edge; tied <- !inside & far <= edge * (1 + 1e-11)",
    "    weight <- inside + tied * (k - sum(inside)) / sum(tied)",
    classifies
      ? "    names(which.min(tapply(far, y, min) / (tapply(weight, y, sum) > max(tapply(weight, y, sum), na.rm = TRUE) - 1e-9)))"
      : "    sum(weight * y) / k",
    "  })",
    "}",
    "fitted <- guess(d, na.omit(d))",
    `y <- model.response(model.frame(${formula}, d))`,
    classifies ? "print(c(training_error = mean(fitted != y)))" : "print(c(MSE = mean((y - fitted)^2)))",
    probe && "print(guess(d, probe))",
  );
}

/** Whether rpart grows the tree that is on screen. */
const isWhole = ({ spec: { tree }, fit }: Model): boolean =>
  tree.chosen.length === 0 &&
  (fit.classes.length === 0 || tree.criterion !== "misclassification") &&
  !fit.predictor.tree?.ending.some((ending) => ending === "pruned" || ending === "not-grown");

function decisionTree(model: Model, formula: string): string {
  const { spec, fit, probe } = model;
  const { maxDepth, minLeaf, criterion } = spec.tree;
  const classifies = fit.classes.length > 0;
  const report = classifies ? "print(c(training_error = mean(fitted != y)))" : "print(c(MSE = mean((y - fitted)^2)))";
  const rows = `rows <- model.frame(${formula}, d); y <- model.response(rows)`;
  if (!isWhole(model)) {
    const leaf = leafExpression(model, {
      test: (feature, split) =>
        `rows[[${feature + 2}]] ${typeof split === "number" ? `< ${split}` : `%in% ${vector(split.map(literal))}`}`,
      branch: (test, yes, no) => `ifelse(${test},${yes},${no})`,
    });
    return lines(
      "# rpart cannot place splits by hand, use the error rate, or prune and order splits as Chalkline does, so the splits are written out.",
      treeTies,
      rows,
      `leaf <- rep_len(${leaf}, nrow(rows))`,
      classifies
        ? "fitted <- ave(as.character(y), leaf, FUN = function(y) names(which.max(table(y))))\nprint(table(leaf, y))"
        : "fitted <- ave(y, leaf)\nprint(tapply(y, leaf, mean))",
      report,
    );
  }
  const type = classifies ? ', type = "class"' : "";
  return lines(
    treeTies,
    `fit <- rpart::rpart(${formula}, d, na.action = na.omit,${classifies && criterion === "entropy" ? ' parms = list(split = "information"),' : ""}`,
    `  control = rpart::rpart.control(maxdepth = ${Math.min(30, maxDepth)}, minbucket = ${minLeaf}, minsplit = ${2 * minLeaf}, cp = -1, xval = 0))`,
    `fitted <- predict(fit${type})`,
    "print(fit)",
    rows,
    report,
    probe && `print(predict(fit, probe${type}))`,
    `guess <- function(train, test) predict(update(fit, data = train), test${type})`,
  );
}

function fitting(model: Model, formula: string): string {
  const { spec, fit } = model;
  if (spec.model === "knn") return neighbours(model, formula);
  if (spec.model === "tree") return decisionTree(model, formula);
  if (fit.classes.length > 2) return manyClasses(model, formula);
  return spec.solver === "given" || spec.solver === "descent" || penaltyOf(spec, fit.status) > 0
    ? byMatrices(model, formula)
    : exact(model, formula);
}

export function rScript(model: Model): string {
  const { table, probe, folds, fit, spec } = model;
  const { setUp, formula } = formulaOf(model);
  const body = fitting(model, formula);
  // The line that defines guess() is only there for cross-validation, except for neighbours.
  const validated = folds && spec.basis.family === "none" && body.includes("guess <- ");
  const binary = spec.model === "logistic" && fit.classes.length === 2;
  const observed = `model.response(model.frame(${formula}, complete))`;
  return script(
    `# ${model.name.replace(/\s+/g, " ")}, as in Chalkline.`,
    lines(rData(table), setUp),
    probe && /\bprobe\b/.test(body) && `probe <- ${frame(probe, table)}`,
    validated || spec.model === "knn" ? body : body.replace(/\nguess <- .*$/, ""),
    validated &&
      lines(
        "# Cross-validation, with Chalkline's folds.",
        `complete <- na.omit(d); fold <- ${numbers(folds)}`,
        `truth <- ${binary ? `as.numeric(droplevels(factor(${observed}))) == 2` : observed}`,
        `held_out <- unsplit(lapply(sort(unique(fold)), function(f) as.vector(guess(complete[fold != f, ], complete[fold == f, ]))), fold)`,
        `cv_error <- ${fit.classes.length > 0 ? "mean(held_out != truth)" : "mean((held_out - truth)^2)"}`,
        "print(c(cv_error = cv_error))",
      ),
  );
}
