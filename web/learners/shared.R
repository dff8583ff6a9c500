# What the learners' templates share. A learner that defines one function, with the arguments of `guess`,
# has it as the part `function`, and gives its `name`.

#: part fitting
#: use function
fitted <- {{name}}({{formula}}, d, na.omit(d))$answer
y <- model.response(model.frame({{formula}}, d))
#: use training error

#: part probe
print({{name}}({{formula}}, d, probe))

#: part guess
guess <- {{name}}

#: part training error
#: if classifies
print(c(training_error = mean(fitted != y)))
#: else
print(c(MSE = mean((y - fitted)^2)))
#: end

#: part target
  train <- na.omit(train[intersect(names(train), all.vars(terms(formula, data = train)))])
  rows <- model.frame(formula, train, drop.unused.levels = TRUE); model <- delete.response(terms(rows))
  #: if classifies
  y <- factor(model.response(rows))
  #: else
  y <- as.numeric(model.response(rows))
  #: end

#: part as matrices
  #: use target
  X <- model.matrix(model, rows); X <- X[, apply(X, 2, sd) > 0, drop = FALSE]
  new <- model.matrix(model, test, xlev = .getXlevels(model, rows))[, colnames(X), drop = FALSE]

#: part as frames
  #: use target
  columns <- function(data) do.call(data.frame, model.frame(model, data)[rowSums(attr(model, "factors")) > 0])
  both <- rbind(columns(train), columns(test))
  both[] <- lapply(both, function(x) if (is.numeric(x)) as.vector(x) else factor(x))
  X <- both[seq_along(y), , drop = FALSE]; new <- both[-seq_along(y), , drop = FALSE]
