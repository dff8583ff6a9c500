// Growing and pruning in plain R, since rpart breaks ties and prunes in its own way.
import { lines } from "../../code/text.ts";
import type { Fitted } from "../learner.ts";

const costs = {
  gini: "rowSums(S) - rowSums(S^2) / rowSums(S)",
  entropy: "-rowSums(S * log2(pmax(S, 1) / rowSums(S)))",
  misclassification: "rowSums(S) - apply(S, 1, max)",
};

export const grower = ({ options, classifies, fit }: Fitted<"tree">): string =>
  lines(
    "# A tree by Chalkline's own rules. Each row of S sums up one set of rows.",
    `guess <- function(formula, train, test, depth = ${options.maxDepth}, least = ${options.minLeaf}, alpha = ${options.alpha}) {`,
    "  rows <- model.frame(formula, train); model <- delete.response(terms(rows))",
    '  columns <- function(data) if (length(labels(model))) do.call(data.frame, model.frame(model, data)[rowSums(attr(model, "factors")) > 0])',
    "  X <- columns(train); new <- columns(test)",
    classifies
      ? lines(
          "  y <- factor(model.response(rows)); Y <- diag(nlevels(y))[y, , drop = FALSE]; count <- rowSums",
          `  cost <- function(S) ${costs[options.criterion]}`,
        )
      : lines(
          "  y <- model.response(rows); Y <- cbind(1, (y - mean(y))^2, y - mean(y)); count <- function(S) S[, 1]",
          "  cost <- function(S) S[, 2] - S[, 3]^2 / S[, 1]",
        ),
    "  grow <- function(i, j, depth, above) {",
    "    all <- t(colSums(Y[i, , drop = FALSE])); above <- rbind(all, above); best <- Inf",
    `    answer <- ${classifies ? "levels(y)[do.call(order, asplit(-above, 1))[1]]  # a tie goes the way of the parent" : "mean(y[i])"}`,
    "    leaf <- list(price = cost(all) + alpha * length(y), out = data.frame(j, answer = rep(answer, length(j)), chance = rep(all[ncol(Y)] / length(i), length(j))))",
    "    if (depth == 0 || all(y[i] == y[i[1]])) return(leaf)",
    "    for (k in seq_along(X)) {",
    "      x <- X[[k]]; values <- sort(unique(x[i])); m <- length(values)",
    "      if (m < 2) next",
    "      S <- rowsum(Y[i, , drop = FALSE], match(x[i], values))",
    "      if (!is.numeric(x)) {",
    fit.classes.length > 2
      ? lines(
          "        if (m <= 16) {",
          "          codes <- bitwXor(1:(2^(m - 1) - 1), 1:(2^(m - 1) - 1) %/% 2); subsets <- outer(codes, 2^(1:m - 1), bitwAnd) > 0",
          "        } else {  # too many to try every subset, so they are put in order along a principal component",
          "          shares <- S / count(S); axis <- svd(sweep(shares, 2, all / count(all)) * sqrt(count(S)))$v[, 1]",
          '          subsets <- outer(1:(m - 1), rank(shares %*% axis, ties.method = "first"), ">=")',
          "        }",
        )
      : '        subsets <- outer(1:(m - 1), rank(S[, ncol(S)] / count(S), ties.method = "first"), ">=")',
    "        below <- subsets %*% S",
    "      } else below <- apply(S, 2, cumsum)[-m, , drop = FALSE]",
    "      rest <- all[rep(1, nrow(below)), , drop = FALSE] - below",
    "      after <- ifelse(pmin(count(below), count(rest)) < least, Inf, cost(below) + cost(rest))",
    "      at <- which(after <= min(after) + 1e-11 * cost(all))[1]",
    "      if (after[at] >= best - 1e-11 * cost(all)) next",
    "      best <- after[at]; both <- c(x[i], new[[k]][j])",
    "      # A category that these rows lack goes to the larger side.",
    "      goes_left <- if (is.numeric(x)) both < (values[at] + values[at + 1]) / 2",
    "        else ifelse(both %in% values, both %in% values[subsets[at, ]], count(below)[at] > count(rest)[at])",
    "    }",
    "    if (best == Inf) return(leaf)",
    "    sides <- lapply(c(TRUE, FALSE), function(side) grow(i[goes_left[seq_along(i)] == side], j[goes_left[-seq_along(i)] == side], depth - 1, above))",
    "    price <- sides[[1]]$price + sides[[2]]$price",
    "    if (price < leaf$price * (1 - 1e-10)) list(price = price, out = rbind(sides[[1]]$out, sides[[2]]$out)) else leaf",
    "  }",
    "  out <- grow(seq_along(y), seq_len(nrow(test)), depth, NULL)$out",
    "  out[order(out$j), ]",
    "}",
  );
