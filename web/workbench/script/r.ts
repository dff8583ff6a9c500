// The workbench's work as one R script. It leaves each model's training, cross-validated and test figure in `figures`.
import { numbers, rData, vector } from "../../code/r.ts";
import { lines, literal, paragraphs, script } from "../../code/text.ts";
import { isFault } from "../../data/error.ts";
import { plainMissing } from "../../data/read/plain-csv.ts";
import { columnOf, isNumeric, labelsOf, rowCount } from "../../data/table.ts";
import type { Metric, Spec } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import { learnerOf } from "../../learners/all.ts";
import { columnsFor } from "../assessment.ts";
import { conditionsOf } from "./conditions.ts";
import { comment, isTruths, type Plan, type Planned, snippetsOf, unseenRemark } from "./plan.ts";
import { searchesOf } from "./search.ts";
import { byLikelihood, rSearch } from "./search-r.ts";

const measures: Record<Metric, string> = {
  mse: "mean((y - answer)^2)",
  rmse: "sqrt(mean((y - answer)^2))",
  mae: "mean(abs(y - answer))",
  r2: "if (length(unique(y)) > 1) 1 - mean((y - answer)^2) / mean((y - mean(y))^2) else NA",
  "error-rate": "mean(answer != y)",
  "balanced-error": "mean(tapply(answer != y, y, mean), na.rm = TRUE)",
  auc: "(mean(rank(chance)[y == event]) - (sum(y == event) + 1) / 2) / sum(y != event)",
  "log-loss":
    "if (any(chance < 0 | chance > 1)) NA else -mean(log(pmax(ifelse(y == event, chance, 1 - chance), 1e-15)))",
  precision: "mean(y[answer == event] == event)",
  recall: "mean(answer[y == event] == event)",
};

function reading({ source, file }: Plan): string {
  const isText = source.columns.map((column) => (isNumeric(column) ? "FALSE" : "TRUE"));
  if (!file) return lines(rData(source), "d[] <- lapply(d, function(x) if (is.factor(x)) as.character(x) else x)");
  return lines(
    comment(`Put ${file} beside this script.`),
    `d <- read.csv(${literal(file)}, na.strings = ${vector(plainMissing.map(literal))}, fileEncoding = "UTF-8-BOM", colClasses = "character", row.names = NULL)`,
    `stopifnot("These are not the rows that the script was made for" = dim(d) == c(${rowCount(source)}, ${source.columns.length}))`,
    `names(d) <- ${vector(source.columns.map(({ name }) => literal(name)))}`,
    `is_text <- ${vector(isText)}`,
    "d[!is_text] <- lapply(d[!is_text], as.numeric)",
  );
}

const column = (name: string): string => `d$${rName(name)}`;

async function preparing(engine: Remote, plan: Plan, isWhole: boolean): Promise<string> {
  const { analysis, options } = plan.job;
  const { data, target, test, folds, obstacle } = analysis;
  const { filter, condition } = await conditionsOf(engine, plan.job);
  const truths = data.uncoded.columns.filter(
    (each) => isTruths(each) && !plan.derived.some(({ name }) => name === each.name),
  );
  const typed = data.table.columns.flatMap((each) => {
    const labels = isNumeric(each) ? [] : labelsOf(each);
    if (isNumeric(each) || (isTruths(each) && each.name !== target)) return [];
    if (isNumeric(columnOf(data.uncoded, each.name)) || labels.length > 50)
      return `${column(each.name)} <- factor(${column(each.name)})`;
    return `${column(each.name)} <- factor(${column(each.name)}, ${vector(labels.map(literal))})`;
  });
  const inR = (values: ArrayLike<number>): string =>
    isWhole ? numbers(Array.from(values, (value) => value + 1)) : "c(...)  # in the saved script";
  return paragraphs(
    lines(
      ...truths.map(({ name }) => `${column(name)} <- as.logical(${column(name)})`),
      ...plan.derived.map(({ name, rule }) => `${column(name)} <- with(d, ${rule})`),
      `is_kept <- ${filter ? `with(d, ${filter}) %in% TRUE` : "rep(TRUE, nrow(d))"}`,
      !obstacle && condition && `is_test <- !with(d, ${condition})`,
      !obstacle && !condition && `is_test <- seq_len(nrow(d)) %in% ${test ? inR(test.positions) : "c()"}`,
      isWhole && analysis.learning.length > 0 && "untyped <- d",
      ...typed,
      "table <- droplevels(d[is_kept, , drop = FALSE])",
    ),
    obstacle || target === undefined
      ? "train <- table"
      : lines(
          `target <- ${literal(target)}`,
          "is_used <- is_kept & !is.na(d[[target]]) & !is.na(is_test)",
          "train <- d[is_used & !is_test, , drop = FALSE]",
          test && "test <- d[is_used & is_test, , drop = FALSE]",
          analysis.classes.length === 2 && `event <- ${literal(analysis.classes[1] ?? "")}`,
          isWhole && `fold <- ${options.leaveOneOut ? "seq_len(nrow(train))" : inR(folds)}  # as Chalkline dealt them`,
        ),
  );
}

const helpers = lines(
  "# The rows that a model can use. Any gap is filled from the training rows alone.",
  "usable <- function(rows, train, columns = used) {",
  '  for (name in if (gaps != "drop") setdiff(columns, target)) {',
  "    known <- na.omit(train[[name]])",
  '    if (gaps == "label" && !is.numeric(known)) {',
  '      if (anyNA(rows[[name]])) rows[[name]] <- factor(replace(as.character(rows[[name]]), is.na(rows[[name]]), "missing"), union(levels(as.factor(known)), c(levels(rows[[name]]), "missing")))',
  "      next",
  "    }",
  "    usual <- if (is.numeric(known)) median(known) else sort(unique(known))[which.max(base::table(factor(known)))]",
  "    rows[[name]][is.na(rows[[name]])] <- usual",
  "  }",
  "  na.omit(rows[columns])",
  "}",
  "predictions <- function(guess, formula, train, rows) {",
  "  rows <- usable(rows, train)",
  "  if (nrow(rows) == 0) return(NULL)",
  "  made <- suppressWarnings(guess(formula, usable(train, train), rows))",
  "  data.frame(y = as.vector(rows[[target]]), answer = as.vector(made$answer), chance = if (is.null(made$chance)) NA else as.vector(made$chance))",
  "}",
  "hold_out <- function(guess) do.call(rbind, lapply(sort(unique(fold)), function(k) {",
  "  rows <- train_without(k)",
  "  made <- predictions(guess, formula_without(k), rows[fold != k, , drop = FALSE], rows[fold == k, , drop = FALSE])",
  "  if (!is.null(made)) cbind(made, fold = k)",
  "}))",
  "cross_validated <- function(guess, held_out = hold_out(guess)) {",
  "  each <- na.omit(sapply(split(held_out, held_out$fold), measure))",
  "  c(validated = if (is_pooled) measure(held_out) else mean(each), se = sd(each) / sqrt(length(each)))",
  "}",
  "thresholds <- function(made) do.call(rbind, lapply(c(Inf, sort(unique(made$chance), TRUE)), function(cut) with(made,",
  "  data.frame(cut, flagged = mean(chance >= cut), recall = mean(chance[y == event] >= cut),",
  "    false_alarms = mean(chance[y != event] >= cut), precision = mean(y[chance >= cut] == event)))))",
  "figures <- list()",
);

function nestedTests({ job }: Planned, specs: Spec[]): string {
  const { classes } = job.analysis;
  const names = [...new Set(specs.flatMap((spec) => columnsFor(job.analysis, spec)))];
  const call = ({ formula }: Spec): string => byLikelihood(classes.length, formula, "shared");
  return lines(
    `shared <- ${job.options.gaps !== "drop" ? `usable(train, train, ${vector(names.map(literal))})` : `na.omit(train[${vector(names.map(literal))}])`}`,
    `print(anova(\n  ${specs.map(call).join(",\n  ")}${classes.length === 2 ? ',\n  test = "Chisq"' : ""}))`,
  );
}

function rederiving({ folds = [], job }: Planned): string {
  const learning = folds[0]?.derived ?? [];
  if (learning.length === 0) return "train_without <- function(k) train";
  return lines(
    "# What a derived column learns, each fold has learned from its own training rows.",
    "train_without <- function(k) {",
    "  d <- untyped[rownames(train), ]",
    ...learning.flatMap(({ name }, j) => {
      const own = columnOf(job.analysis.data.table, name);
      return [
        `  ${column(name)} <- with(d, switch(k,\n    ${folds.map(({ derived }) => derived[j]?.rule).join(",\n    ")}))`,
        `  train$${rName(name)} <- ${isNumeric(own) || isTruths(own) ? column(name) : `factor(${column(name)})`}`,
      ];
    }),
    "  train",
    "}",
  );
}

async function modelling(engine: Remote, model: Planned, isWhole: boolean): Promise<string> {
  const { name, fitted, folds, metric, hasUnseen, isTested, panels, job } = model;
  const { fitting, guess } = learnerOf(fitted.fit).r(fitted);
  const used = fitted.table.columns.map((each) => literal(each.name));
  const extras = [
    ...snippetsOf(panels, "r"),
    ...panels.flatMap(({ nested }) => (nested ? nestedTests(model, nested) : [])),
    ...(isWhole ? await searchesOf(engine, model) : []).map(rSearch),
  ];
  if (!isWhole) return paragraphs(comment(name), lines(`d <- na.omit(train[${vector(used)}])`, fitting), ...extras);
  const isValidated = !hasUnseen.validated;
  const parts = [
    "training = measure(on_training)",
    isValidated && "cross_validated(guess, held_out)",
    isTested && !hasUnseen.test && "test = measure(on_test)",
  ];
  return paragraphs(
    comment(`---- ${name} ----`),
    lines(
      `used <- ${vector(used)}`,
      `gaps <- "${job.options.gaps}"`,
      "d <- usable(train, train); fit <- NULL",
      fitting,
    ),
    guess,
    lines(
      `formula <- ${fitted.formula}`,
      folds
        ? `# What the formula learns, each fold has learned from its own training rows.\nformula_without <- function(k) list(\n  ${folds.map(({ formula }) => formula).join(",\n  ")})[[k]]`
        : "formula_without <- function(k) formula",
      rederiving(model),
      `measure <- function(made) with(made, ${measures[metric]}); is_pooled <- ${model.isPooled ? "TRUE" : "FALSE"}`,
      "on_training <- predictions(guess, formula, train, train)",
      isValidated ? "held_out <- hold_out(guess)" : unseenRemark("held-out rows"),
      isTested && (hasUnseen.test ? unseenRemark("test rows") : "on_test <- predictions(guess, formula, train, test)"),
      `figures <- c(figures, setNames(list(c(${parts.filter(Boolean).join(", ")})), ${literal(name)}))`,
      "print(tail(figures, 1))",
    ),
    ...extras.filter(
      (code) =>
        (isValidated || !/held_out|cross_validated/.test(code)) && !(hasUnseen.test && code.includes("on_test")),
    ),
  );
}

export async function rScriptOf(engine: Remote, plans: Plan[], isWhole: boolean): Promise<string> {
  const parts: string[] = [];
  for (const plan of plans) {
    if (isWhole) parts.push(comment("---- The rows ----"), reading(plan));
    if (isWhole || ["table", "split"].includes(plan.job.options.part))
      parts.push(await preparing(engine, plan, isWhole));
    parts.push(...snippetsOf(plan.panels, "r"));
    for (const model of plan.models)
      parts.push(
        isFault(model)
          ? comment(`${model.name} could not be fitted. ${model.fault}`)
          : await modelling(engine, model, isWhole),
      );
  }
  return script(isWhole && "# The work done in Chalkline's workbench.", isWhole && helpers, ...parts);
}
