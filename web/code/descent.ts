// Descent by batches, with momentum or by Adam, making the engine's own draws.
import { lines } from "./text.ts";

const remark = "# Chalkline's own random numbers, so that the rows are shuffled as they are there.";

/** Defines `lehmer(state)` and `descend(gradient, theta, n, steps, rate, optimizer, size, draw)`. */
export const descentInR = lines(
  remark,
  "lehmer <- function(state) function() state <<- (48271 * state) %% 2147483647",
  "descend <- function(gradient, theta, n, steps, rate, optimizer, size, draw) {",
  "  drift <- squares <- 0; left <- NULL",
  "  if (size == 0 || size > n) size <- n",
  "  for (step in seq_len(steps)) {",
  "    if (length(left) == 0) {  # a new epoch",
  "      left <- seq_len(n)",
  "      if (size < n) for (i in n:2) { j <- draw() %% i + 1; left[c(i, j)] <- left[c(j, i)] }",
  "    }",
  "    g <- gradient(theta, head(left, size)); left <- left[-seq_len(size)]",
  '    if (optimizer == "momentum") g <- drift <- 0.9 * drift + g',
  '    if (optimizer == "adam") {',
  "      drift <- 0.9 * drift + 0.1 * g; squares <- 0.999 * squares + 0.001 * g^2",
  "      g <- drift / (1 - 0.9^step) / (sqrt(squares / (1 - 0.999^step)) + 1e-8)",
  "    }",
  "    theta <- theta - rate * g",
  "  }",
  "  theta",
  "}",
);

export const descentInPython = lines(
  remark,
  "def lehmer(state):",
  "    while True:",
  "        state = 48271 * state % 2147483647",
  "        yield state\n",
  "def descend(gradient, theta, n, steps, rate, optimizer, size, draws):",
  "    drift, squares, left, size = 0, 0, [], min(size or n, n)",
  "    for step in range(1, steps + 1):",
  "        if len(left) == 0:  # a new epoch",
  "            left = np.arange(n)",
  "            for i in range(n - 1 if size < n else 0, 0, -1):",
  "                j = next(draws) % (i + 1)",
  "                left[i], left[j] = left[j], left[i]",
  "        g, left = gradient(theta, left[:size]), left[size:]",
  '        if optimizer == "momentum":',
  "            g = drift = 0.9 * drift + g",
  '        if optimizer == "adam":',
  "            drift, squares = 0.9 * drift + 0.1 * g, 0.999 * squares + 0.001 * g ** 2",
  "            g = drift / (1 - 0.9 ** step) / (np.sqrt(squares / (1 - 0.999 ** step)) + 1e-8)",
  "        theta = theta - rate * g",
  "    return theta\n",
);
