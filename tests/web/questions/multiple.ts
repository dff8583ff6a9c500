export const step = {
  scene: { lab: "knn" },
  text: "Which of these depend on the features' units?",
  check: {
    kind: "multiple",
    choices: [
      { text: "Nearest neighbours", when: "3 > 2" },
      { text: "A tree", when: "FALSE", hint: "A split only orders the rows." },
      { text: "Ridge", when: "TRUE" },
      { text: "Least squares", when: "FALSE" },
      { text: "Naive Bayes", when: "FALSE" },
    ],
  },
};

export const secrets = ["3 > 2", "only orders"];
export const [right, wrong] = [() => ({ ticked: [0, 2] }), () => ({ ticked: [0, 1, 2, 3, 4] })];
