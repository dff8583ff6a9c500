export const variants = [
  { duplicate: "aliased" },
  { duplicate: "aliased", options: { solver: "descent", steps: 200 } },
  { duplicate: "aliased", options: { multiclass: "one-vs-one" } },
  { duplicate: "aliased", options: { multiclass: "softmax" } },
  { duplicate: "counts", options: { multiclass: "softmax", ridge: 0.1 } },
  { duplicate: "counts", options: { lasso: 0.02, ridge: 0.01 } },
  { duplicate: "counts", options: { lasso: 0.02, multiclass: "softmax" } },
];
