export const variants = [{ duplicate: "counts" }, { duplicate: "counts", options: { laplace: 0 } }];
