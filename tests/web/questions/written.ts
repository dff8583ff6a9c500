export const step = {
  scene: { lab: "knn" },
  text: "Why is the training error 0 at k = 1?",
  check: { kind: "written", solution: "Each row is its own nearest neighbour." },
};

export const secrets = ["its own nearest"];
export const [right, wrong] = [() => ({ typed: "A row finds itself." }), () => ({ typed: "By luck." })];
