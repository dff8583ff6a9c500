export const variants = [
  { fewestRows: 5, duplicate: "counts" },
  { fewestRows: 4, duplicate: "counts", options: { k: 4 } },
  { fewestRows: 5, options: { distance: "chebyshev" } },
  { fewestRows: 1, duplicate: "counts", inScripts: true, options: { k: 1 } },
];
