import { slider } from "../../scene/options.ts";
import type { Setting } from "../learner.ts";

export const lasso: Setting<"linear" | "logistic"> = {
  name: "lasso",
  option: { ...slider("Lasso penalty λ", 0, { min: 0, max: 1e300 }), control: { kind: "number", min: 0 } },
  // The model is empty by the time that λ reaches the target's spread.
  sweep({ metrics: { tss }, n }) {
    const spread = tss ? Math.sqrt(tss / n) : 0.3;
    return [0.001, 0.003, 0.006, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.6].map((share) =>
      Number((share * spread).toPrecision(2)),
    );
  },
};
