export const variants = [
  {},
  { options: { maxDepth: 3, minLeaf: 5 } },
  { inScripts: true, options: { maxDepth: 2, minLeaf: 11 } },
  { options: { criterion: "entropy" } },
];
