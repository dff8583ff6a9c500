export const variants = [
  { duplicate: "counts", drawsRows: true, options: { trees: 25 } },
  { duplicate: "counts", options: { trees: 2, bootstrap: false, features: 9 } },
  { duplicate: "counts", drawsRows: true, inScripts: true, options: { trees: 301, minLeaf: 3, features: 3 } },
];
