# The workbench's work as one script. It leaves each model's training, cross-validated and test figure in `figures`.

#: part helpers
#: needs by_folds
# The rows that a model can use. Any gap is filled from the training rows alone.
usable <- function(rows, train, columns = used) {
  for (name in if (gaps != "drop") setdiff(columns, target)) {
    known <- na.omit(train[[name]])
    if (gaps == "label" && !is.numeric(known)) {
      if (anyNA(rows[[name]])) rows[[name]] <- factor(replace(as.character(rows[[name]]), is.na(rows[[name]]), "missing"), union(levels(as.factor(known)), c(levels(rows[[name]]), "missing")))
      next
    }
    usual <- if (is.numeric(known)) median(known) else sort(unique(known))[which.max(base::table(factor(known)))]
    rows[[name]][is.na(rows[[name]])] <- usual
  }
  na.omit(rows[columns])
}
predictions <- function(guess, formula, train, rows) {
  rows <- usable(rows, train)
  if (nrow(rows) == 0) return(NULL)
  made <- suppressWarnings(guess(formula, usable(train, train), rows))
  data.frame(y = as.vector(rows[[target]]), answer = as.vector(made$answer), chance = if (is.null(made$chance)) NA else as.vector(made$chance))
}
hold_out <- function(guess) by_folds(fold, function(k) {
  rows <- train_without(k)
  predictions(guess, formula_without(k), rows[fold != k, , drop = FALSE], rows[fold == k, , drop = FALSE])
})
cross_validated <- function(guess, held_out = hold_out(guess)) {
  each <- na.omit(sapply(split(held_out, held_out$fold), measure))
  c(validated = if (is_pooled) measure(held_out) else mean(each), se = sd(each) / sqrt(length(each)))
}
figures <- list()

#: part reading
# ---- The rows ----
#: if file
# Put {{fileName}} beside this script.
d <- read.csv({{file}}, na.strings = {{missing}}, fileEncoding = "UTF-8-BOM", colClasses = "character", row.names = NULL)
stopifnot("These are not the rows that the script was made for" = dim(d) == c({{rowCount}}, {{columnCount}}))
names(d) <- {{names}}
numbers <- {{numberColumns}}
d[numbers] <- lapply(d[numbers], as.numeric)
#: else
{{rows}}
d[] <- lapply(d, function(x) if (is.factor(x)) as.character(x) else x)
#: end

#: part preparing
{{deriving}}
#: if filter
is_kept <- with(d, {{filter}}) %in% TRUE
#: else
is_kept <- rep(TRUE, nrow(d))
#: end
#: if isSplit and condition
is_test <- !with(d, {{condition}})
#: elif isSplit and hasTest and not isWhole
is_test <- seq_len(nrow(d)) %in% c(...)  # in the saved script
#: elif isSplit
is_test <- seq_len(nrow(d)) %in% {{testRows}}
#: end
#: if isWhole and learns
untyped <- d
#: end
{{typing}}
table <- droplevels(d[is_kept, , drop = FALSE])

#: if isSplit and target
target <- {{target}}
is_used <- is_kept & !is.na(d[[target]]) & !is.na(is_test)
train <- d[is_used & !is_test, , drop = FALSE]
#: if hasTest
test <- d[is_used & is_test, , drop = FALSE]
#: end
#: if event
event <- {{event}}
#: end
#: if isWhole and leaveOneOut
fold <- seq_len(nrow(train))
#: elif isWhole
fold <- {{folds}}  # as Chalkline dealt them
#: end
#: else
train <- table
#: end

#: part listing
# {{title}}
d <- na.omit(train[{{used}}])
{{fitting}}

#: part model
# ---- {{title}} ----
used <- {{used}}
gaps <- {{gaps}}
d <- usable(train, train); fit <- NULL

{{fitting}}

{{guess}}

formula <- {{formula}}
#: if ofFolds
# What the formula learns, each fold has learned from its own training rows.
formula_without <- function(k) list({{ofFolds}})[[k]]
#: else
formula_without <- function(k) formula
#: end
#: if rederiving
# What a derived column learns, each fold has learned from its own training rows.
train_without <- function(k) {
  d <- untyped[rownames(train), ]
{{rederiving}}
  train
}
#: else
train_without <- function(k) train
#: end
#: use measure
is_pooled <- {{isPooled}}
on_training <- predictions(guess, formula, train, train)
found <- c(training = measure(on_training))
#: if held_out
held_out <- hold_out(guess)
found <- c(found, cross_validated(guess, held_out))
#: else
# Some held-out rows have a category that the fit has not seen. Chalkline scores them as an average one; here they would be an error.
#: end
#: if isTested and on_test
on_test <- predictions(guess, formula, train, test)
found <- c(found, test = measure(on_test))
#: elif isTested
# Some test rows have a category that the fit has not seen. Chalkline scores them as an average one; here they would be an error.
#: end
figures <- c(figures, setNames(list(found), {{name}}))
print(tail(figures, 1))

#: part by_likelihood
#: if classCount = 0
by_likelihood <- function(formula, rows) lm(formula, rows)
#: elif classCount = 2
by_likelihood <- function(formula, rows) glm(formula, binomial, rows)
#: else
by_likelihood <- function(formula, rows) nnet::multinom(formula, rows, trace = FALSE)
#: end

#: part nested tests
#: needs by_likelihood
#: if gaps = drop
shared <- na.omit(train[{{used}}])
#: else
shared <- usable(train, train, {{used}})
#: end
fits <- lapply(list({{models}}), by_likelihood, shared)
#: if classCount = 2
print(do.call(anova, c(fits, test = "Chisq")))
#: else
print(do.call(anova, fits))
#: end

#: part ending
