export const step = {
  scene: { lab: "knn" },
  text: "Which k follows the noise most?",
  check: {
    kind: "choice",
    choices: [
      { text: "Fifty", when: "FALSE", hint: "Many votes smooth it." },
      { text: "Ten", when: "FALSE" },
      { text: "One", when: "2 > 1" },
    ],
  },
};

export const secrets = ["2 > 1", "Many votes smooth it."];
export const [right, wrong] = [() => ({ choice: 2 }), () => ({ choice: 0 })];
