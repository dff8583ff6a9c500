export const variants = [{}, { kernel: "linear" }, { kernel: "polynomial", degree: 2 }].map((options) => ({
  duplicate: "counts",
  needsVaryingFeature: true,
  options: { epsilon: 0.1, ...options },
}));
