export const step = {
  scene: { lab: "odds-ratio", options: { counts: [74, 17, 77, "{{ill}}"] } },
  draw: { ill: { from: 10, to: 40 } },
  text: "{{ill}} are ill and {{compared_no}} are not. What are the odds?",
  check: {
    kind: "number",
    label: "odds =",
    answer: "compared_odds",
    hints: [{ given: "compared_risk", text: "That is the risk." }],
  },
};

export const secrets = ["compared_odds", "That is the risk."];
export const right = ({ drawn }) => ({ typed: `${drawn.ill}/77` });
export const wrong = ({ drawn }) => ({ typed: `${drawn.ill}/${77 + drawn.ill}` });
