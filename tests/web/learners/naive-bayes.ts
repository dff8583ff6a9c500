export const variants = [{}, { laplace: 0 }].map((options) => ({
  duplicate: "counts",
  predictsPastGaps: true,
  options,
}));
