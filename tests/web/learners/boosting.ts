export const variants = [
  {},
  { options: { trees: 20, bins: 16 } },
  { inScripts: true, options: { trees: 12, maxDepth: 2, minLeaf: 11 } },
];
