# A model's script. It leaves `fitted` (each row's prediction), and `theta` and `cv_error` where they apply.

#: part design

#: part without gaps
# poly() stops at a missing value.
d <- d[complete.cases(d[{{inPoly}}]), , drop = FALSE]

#: part at probe
probe <- {{probe}}
{{answer}}

#: part cross-validation
#: needs by_folds
{{guess}}
#: use measure
complete <- na.omit(d); fold <- {{folds}}  # as Chalkline dealt them
truth <- as.vector(model.response(model.frame({{formula}}, complete)))
held_out <- by_folds(fold, function(k) data.frame(y = truth[fold == k],
  answer = as.vector(guess({{formula}}, complete[fold != k, , drop = FALSE], complete[fold == k, , drop = FALSE])$answer)))
cv_error <- measure(held_out)
print(c(cv_error = cv_error))
