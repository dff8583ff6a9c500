export const step = {
  scene: { lab: "knn", options: { k: 1 } },
  text: "What happens to the training error at k = 31?",
  check: {
    kind: "predict",
    reveal: { options: { k: 31 } },
    choices: [
      { text: "It rises", when: "after.training_error > training_error" },
      { text: "It does not rise", when: "after.training_error <= training_error" },
    ],
  },
};

export const secrets = ["after.training_error"];
export const [right, wrong] = [() => ({ choice: 0 }), () => ({ choice: 1 })];
