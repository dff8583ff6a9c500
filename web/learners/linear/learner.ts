import { coefficientColumns } from "../glm/family.ts";
import type { Learner } from "../learner.ts";
import { python } from "./python.ts";
import { r } from "./r.ts";

export const linear: Learner<"linear"> = {
  title: "Linear regression",
  predicts: "numbers",
  hasDummies: true,
  isSmooth: () => true,
  coefficients: async (_, fit) => coefficientColumns(fit.coefficients, "t"),
  r,
  python,
};
