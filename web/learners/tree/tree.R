#: part fitting
# Where two splits are equally good, or a leaf's classes tie, this tool may choose otherwise.
rows <- model.frame({{formula}}, d); y <- model.response(rows)
#: if suitsRpart
fit <- rpart::rpart({{formula}}, d, na.action = na.omit,
  #: if classifies and criterion = entropy
  parms = list(split = "information"),
  #: end
  control = rpart::rpart.control(maxdepth = {{rpartDepth}}, minbucket = {{minLeaf}}, minsplit = 2 * {{minLeaf}}, cp = -1, xval = 0))
#: if classifies
fitted <- predict(fit, type = "class")
#: else
fitted <- predict(fit)
#: end
print(fit)
#: else
# rpart cannot grow this tree as Chalkline does, so the splits are written out.
features <- if (length(labels(terms(rows)))) do.call(data.frame, rows[rowSums(attr(terms(rows), "factors")) > 0])
leaf <- rep_len({{leaf}}, nrow(rows))
#: if classifies
fitted <- ave(as.character(y), leaf, FUN = function(y) names(which.max(table(y))))
print(table(leaf, y))
#: else
fitted <- ave(y, leaf)
print(tapply(y, leaf, mean))
#: end
#: end
#: use training error

#: part probe
#: if suitsRpart and classifies
print(predict(fit, probe, type = "class"))
#: elif suitsRpart
print(predict(fit, probe))
#: end

#: part guess
#: if grownWhole
# A tree by Chalkline's own rules, since rpart breaks ties and prunes in its own way. Each row of S sums up one set of rows.
guess <- function(formula, train, test, depth = {{maxDepth}}, least = {{minLeaf}}, alpha = {{alpha}}) {
  rows <- model.frame(formula, train); model <- delete.response(terms(rows))
  columns <- function(data) if (length(labels(model))) do.call(data.frame, model.frame(model, data)[rowSums(attr(model, "factors")) > 0])
  X <- columns(train); new <- columns(test)
  #: if classifies
  y <- factor(model.response(rows)); Y <- diag(nlevels(y))[y, , drop = FALSE]; count <- rowSums
  #: if criterion = gini
  cost <- function(S) rowSums(S) - rowSums(S^2) / rowSums(S)
  #: elif criterion = entropy
  cost <- function(S) -rowSums(S * log2(pmax(S, 1) / rowSums(S)))
  #: else
  cost <- function(S) rowSums(S) - apply(S, 1, max)
  #: end
  #: else
  y <- model.response(rows); Y <- cbind(1, (y - mean(y))^2, y - mean(y)); count <- function(S) S[, 1]
  cost <- function(S) S[, 2] - S[, 3]^2 / S[, 1]
  #: end
  grow <- function(i, j, depth, above) {
    all <- t(colSums(Y[i, , drop = FALSE])); above <- rbind(all, above); best <- Inf
    #: if classifies
    answer <- levels(y)[do.call(order, asplit(-above, 1))[1]]  # a tie goes the way of the parent
    #: else
    answer <- mean(y[i])
    #: end
    leaf <- list(price = cost(all) + alpha * length(y), out = data.frame(j, answer = rep(answer, length(j)), chance = rep(all[ncol(Y)] / length(i), length(j))))
    if (depth == 0 || all(y[i] == y[i[1]])) return(leaf)
    for (k in seq_along(X)) {
      x <- X[[k]]; values <- sort(unique(x[i])); m <- length(values)
      if (m < 2) next
      S <- rowsum(Y[i, , drop = FALSE], match(x[i], values))
      if (!is.numeric(x)) {
        #: if manyClasses
        if (m <= 16) {
          codes <- bitwXor(1:(2^(m - 1) - 1), 1:(2^(m - 1) - 1) %/% 2); subsets <- outer(codes, 2^(1:m - 1), bitwAnd) > 0
        } else {  # too many to try every subset, so they are put in order along a principal component
          shares <- S / count(S); axis <- svd(sweep(shares, 2, all / count(all)) * sqrt(count(S)))$v[, 1]
          subsets <- outer(1:(m - 1), rank(shares %*% axis, ties.method = "first"), ">=")
        }
        #: else
        subsets <- outer(1:(m - 1), rank(S[, ncol(S)] / count(S), ties.method = "first"), ">=")
        #: end
        below <- subsets %*% S
      } else below <- apply(S, 2, cumsum)[-m, , drop = FALSE]
      rest <- all[rep(1, nrow(below)), , drop = FALSE] - below
      after <- ifelse(pmin(count(below), count(rest)) < least, Inf, cost(below) + cost(rest))
      at <- which(after <= min(after) + 1e-11 * cost(all))[1]
      if (after[at] >= best - 1e-11 * cost(all)) next
      best <- after[at]; both <- c(x[i], new[[k]][j])
      # A category that these rows lack goes to the larger side.
      goes_left <- if (is.numeric(x)) both < (values[at] + values[at + 1]) / 2
        else ifelse(both %in% values, both %in% values[subsets[at, ]], count(below)[at] > count(rest)[at])
    }
    if (best == Inf) return(leaf)
    sides <- lapply(c(TRUE, FALSE), function(side) grow(i[goes_left[seq_along(i)] == side], j[goes_left[-seq_along(i)] == side], depth - 1, above))
    price <- sides[[1]]$price + sides[[2]]$price
    if (price < leaf$price * (1 - 1e-10)) list(price = price, out = rbind(sides[[1]]$out, sides[[2]]$out)) else leaf
  }
  out <- grow(seq_along(y), seq_len(nrow(test)), depth, NULL)$out
  out[order(out$j), ]
}
#: end
