# The sides that run in R. Each line in names a package, a file and its rows; each line out has the time and the answer.
sides <- list(
  ranger = function(x, signal, label) list(
    function() ranger::ranger(x = x, y = factor(label), num.trees = 100, probability = TRUE, min.node.size = 1, num.threads = 1, seed = 1),
    function(fit) predict(fit, -x[1:200, ], num.threads = 1)$predictions[, 2]),
  glmnet = function(x, signal, label) list(
    function() {
      z <- scale(x)
      largest <- max(abs(crossprod(z, signal - mean(signal)))) / nrow(z)
      glmnet::glmnet(z, signal, lambda = largest * 1e-4^(0:99 / 99), standardize = FALSE)
    },
    function(fit) as.vector(fit$beta)))

input <- file("stdin", "r")
while (length(line <- readLines(input, 1)) > 0) {
  request <- strsplit(line, " ")[[1]]
  all <- matrix(readBin(request[2], "double", file.size(request[2]) / 8), as.integer(request[3]))
  colnames(all) <- paste0("x", seq_len(ncol(all)))
  side <- sides[[request[1]]](all[, seq_len(ncol(all) - 2)], all[, ncol(all) - 1], all[, ncol(all)])
  start <- Sys.time()
  fit <- side[[1]]()
  ms <- 1000 * as.numeric(Sys.time() - start, units = "secs")
  cat(sprintf('{"ms": %f, "answer": [%s]}\n', ms, paste(sprintf("%.17g", side[[2]](fit)), collapse = ",")))
  flush(stdout())
}
