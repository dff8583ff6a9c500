import measure from "cpp:learners/fit_summary.cpp#FitSummary::measure_residuals";
import byQr from "cpp:learners/glm/factorization.cpp#by_qr";
import solve from "cpp:learners/glm/factorization.cpp#TriangularSystem::solve";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...byQr,
    says: prose`The best line comes from a QR factorisation, which solves the normal equations without forming $X^{\top}X$ and so keeps more digits. $Z$ is $X$ with its columns centred and scaled, and $\gamma$ is $\Theta$ for those columns.`,
  },
  { ...solve, says: prose`$R$ is triangular, so what is left is back substitution.` },
  { ...measure, says: prose`The RSS, the MSE and $R^2$, for your line as for the best.` },
];
