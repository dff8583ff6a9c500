export const variants = [
  { duplicate: "aliased" },
  { duplicate: "aliased", options: { solver: "descent", steps: 200 } },
  { duplicate: "aliased", options: { multiclass: "one-vs-one" } },
  { duplicate: "aliased", options: { multiclass: "softmax" } },
  { duplicate: "counts", options: { multiclass: "softmax", ridge: 0.1 } },
];
