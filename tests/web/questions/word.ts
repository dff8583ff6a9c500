export const step = {
  scene: { lab: "knn" },
  text: "What is it called when each part of the rows is held out in turn?",
  check: {
    kind: "word",
    answers: ["cross-validation", "k-fold"],
    hints: [{ given: "bootstrap", text: "That draws with replacement." }],
  },
};

export const secrets = ["k-fold", "with replacement"];
export const [right, wrong] = [() => ({ typed: " Cross validation." }), () => ({ typed: "the bootstrap" })];
