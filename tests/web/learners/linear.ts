export const variants = [
  { duplicate: "aliased" },
  { duplicate: "aliased", options: { solver: "normal" } },
  { duplicate: "aliased", options: { solver: "descent", steps: 200 } },
  { duplicate: "counts", options: { ridge: 0.1 } },
  { duplicate: "aliased", options: { basis: "gaussian", basisSize: 3 } },
  { duplicate: "aliased", options: { basis: "sine", basisSize: 3 } },
  { duplicate: "counts", inUnitsOfTarget: true, options: { lasso: 0.02, ridge: 0.01 } },
];
