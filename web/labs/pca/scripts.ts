import { pythonData } from "../../code/python.ts";
import { rData } from "../../code/r.ts";
import { lines } from "../../code/text.ts";
import type { View } from "../../lab/view.ts";
import { scaledColumns } from "../kit/scaled-scripts.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";

/** Each leaves `sdev`, `loadings` and `scores`. */
export function scriptsOf(
  { options: { angle, view } }: LabContext,
  { table, standardize, line, rebuilt }: Result,
): NonNullable<View["scripts"]> {
  const start = scaledColumns(
    table.columns.map(({ name }) => name),
    standardize,
  );
  const remark = "# A component's sign is open, and may be the opposite of Chalkline's.";
  return {
    r: lines(
      view === "digits" && rData(table),
      start.r,
      remark,
      "pca <- prcomp(X); sdev <- pca$sdev; loadings <- pca$rotation; scores <- pca$x",
      "print(summary(pca)); print(head(t(loadings)))",
      line &&
        `along <- var(drop(X %*% c(cospi(${angle} / 180), sinpi(${angle} / 180))))\nprint(c(along = along, across = sum(sdev^2) - along))`,
      rebuilt &&
        `kept <- seq_len(${rebuilt.k})\nrebuilt <- t(loadings[, kept, drop = FALSE] %*% t(scores[, kept, drop = FALSE]) * spread + centre)`,
      "if (interactive()) biplot(pca, scale = 0)",
    ),
    python: lines(
      "from sklearn.decomposition import PCA\n",
      view === "digits" && pythonData(table),
      start.python,
      remark,
      'pca = PCA(svd_solver="full").fit(X)',
      "sdev, loadings, scores = np.sqrt(pca.explained_variance_), pca.components_.T, pca.transform(X)",
      'print("standard deviations", sdev, "shares", pca.explained_variance_ratio_, "loadings", loadings.T[:6], sep="\\n")',
      line &&
        `along = (X @ [np.cos(np.radians(${angle})), np.sin(np.radians(${angle}))]).var(ddof=1)\nprint("along", along, "across", (sdev ** 2).sum() - along)`,
      rebuilt && `rebuilt = scores[:, :${rebuilt.k}] @ loadings[:, :${rebuilt.k}].T * spread + centre`,
    ),
  };
}
