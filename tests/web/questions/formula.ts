export const step = {
  scene: { lab: "logistic" },
  draw: { a: { from: 2, to: 9 } },
  text: "What is the slope of $y + {{a}} x^2$ in $x$?",
  check: {
    kind: "formula",
    variables: { x: { from: -3, to: 3 }, y: { from: 0, to: 1, by: 1 } },
    answer: "2 * {{a}} * x",
    hints: [{ given: "{{a}} * x", text: "The power comes down." }],
  },
};

export const secrets = ["* x", "comes down"];
export const right = async (exercise) => ({ typed: `${await exercise.value("a")}(x + x)` });
export const wrong = async (exercise) => ({ typed: `${await exercise.value("a")}x` });
