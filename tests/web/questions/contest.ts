import { range } from "d3-array";
import { ownSource } from "../../../web/data/own.ts";
import { tableOf } from "../support.ts";

const x = range(80);
const data = ownSource("Rents", tableOf({ area: x, noise: x.map(Math.sin), rent: x.map((i) => 3 * i + Math.cos(i)) }));
const fitting = (formula) => ({ models: [{ name: "Line", learner: "linear", formula }] });

export const step = {
  scene: {
    lab: "workbench",
    data,
    edits: { cells: {}, added: 0, removed: [], setup: { target: "rent" } },
    options: fitting("1"),
  },
  text: "Predict the rent.",
  check: { kind: "contest", reveal: { options: fitting("I(area)") } },
};

const handingIn = (formula) => async (exercise) => ({
  scene: { ...(await exercise.scene()), options: fitting(formula) },
});

export const secrets = ["I(area)"];
export const [right, wrong] = [handingIn("I(area)"), handingIn("0 + noise")];
