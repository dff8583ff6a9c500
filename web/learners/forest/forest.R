#: part function
# ranger makes random draws of its own, and has its own ways with categories, so its numbers are not the same as Chalkline's.
forest <- function(formula, train, test, trees = {{trees}}, tried = {{tried}}, least = {{minLeaf}}, depth = {{depth}}) {
  #: use as frames
  fit <- ranger::ranger(x = X, y = y, num.trees = trees, mtry = min(tried, ncol(X)), min.node.size = 1, min.bucket = least, max.depth = depth,
    #: if not bootstrap
    replace = FALSE, sample.fraction = 1,
    #: end
    probability = {{classifies}}, respect.unordered.factors = "order", seed = 1 + {{seed}})
  made <- predict(fit, new)$predictions
  #: if classifies
  list(answer = colnames(made)[max.col(made, "first")], chance = made[, levels(y)[nlevels(y)]])
  #: else
  list(answer = made)
  #: end
}
