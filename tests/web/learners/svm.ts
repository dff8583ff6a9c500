export const variants = [
  { duplicate: "counts" },
  { duplicate: "counts", options: { kernel: "linear" } },
  { duplicate: "counts", options: { kernel: "polynomial", degree: 2 } },
];
