export const variants = [
  { duplicate: "counts", drawsRows: true },
  { duplicate: "counts", drawsRows: true, options: { hidden: [], optimizer: "sgd", batch: 1, epochs: 5 } },
  {
    duplicate: "counts",
    drawsRows: true,
    options: { hidden: [5, 3], activation: "relu", optimizer: "momentum", ridge: 0.01 },
  },
];
