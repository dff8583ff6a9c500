import { list } from "../../code/python.ts";
import { vector } from "../../code/r.ts";
import { lines, literal } from "../../code/text.ts";

/** The start of a script with no target. It leaves the complete rows `X`, centred and perhaps scaled, and their `centre` and `spread`. */
export const scaledColumns = (columns: string[], standardize: boolean): { r: string; python: string } => ({
  r: lines(
    `X <- as.matrix(na.omit(d[${vector(columns.map(literal))}]))`,
    `centre <- colMeans(X); spread <- ${standardize ? "apply(X, 2, sd); spread[spread == 0] <- 1" : "rep(1, ncol(X))"}`,
    "X <- scale(X, centre, spread)",
  ),
  python: lines(
    `X = d[${list(columns.map(literal))}].dropna()`,
    `centre, spread = X.mean().values, ${standardize ? "X.std().replace(0, 1).values" : "1"}`,
    "X = (X.values - centre) / spread",
  ),
});
