import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import { extent } from "../../plot/span.ts";
import { trainingError } from "../kit/fits.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";
import { into, type Weight } from "./wiring.ts";

type From = Evidence<typeof options, Result>;

const chosen = ({ result: { wiring, weight } }: From): Weight => wiring.weights[weight] as Weight;
const ofUnit = (from: From, j: number): Weight | undefined => into(from.result.wiring, chosen(from).to)[j];

export const readings: Readings<typeof options, Result> = {
  n: ["Training rows", ({ result }) => result.fit.n],
  epoch: ["Epochs so far", ({ result }) => result.epoch],
  layers: ["Hidden layers", ({ result }) => result.wiring.layers.length - 2],
  units: ["Hidden units", ({ result }) => result.wiring.layers.slice(1, -1).flat().length],
  weights: ["Weights and biases", ({ result }) => result.state.weights.length],
  dead: ["Dead units", ({ result }) => result.fit.network?.dead.length],
  diverged: ["It diverges", ({ result }) => result.hasDiverged],
  training_loss: ["Training loss", ({ result }) => result.trainLosses.at(-1)],
  test_loss: ["Test loss", ({ result }) => result.testLosses.at(-1)],
  best_test_loss: ["Least test loss so far", ({ result }) => result.tested && extent(result.testLosses)[0]],
  training_error: ["Training error", ({ result }) => trainingError(result.fit)],
  test_error: ["Test error", ({ result }) => result.tested?.error],
  weight: ["The chosen weight", (from) => chosen(from).value],
  carried: [
    "What it carries, for the chosen row",
    (from) => from.result.pass?.outputs[chosen(from).from?.index ?? -1] ?? 1,
  ],
  delta: ["δ of its unit", (from) => from.result.pass?.errors[chosen(from).to.index]],
  truth: ["The row’s class, counted from 0, or its standardised target", ({ result }) => result.pass?.y],
  slope: ["Its slope", ({ result }) => result.pass?.gradient[result.weight]],
  sum: ["Its unit’s weighted sum", (from) => from.result.pass?.sums[chosen(from).to.index]],
  output: ["Its unit’s output", (from) => from.result.pass?.outputs[chosen(from).to.index]],
  ...numbered("w#", "Its unit’s weight #, where 0 is the bias", [0, 4], (from: From, j) => ofUnit(from, j)?.value),
  ...numbered(
    "input#",
    "Its unit’s input #",
    [1, 4],
    (from: From, j) => from.result.pass?.outputs[ofUnit(from, j)?.from?.index ?? -1],
  ),
  digit: ["The digit that it reads", ({ result }) => result.reading?.answer && Number(result.reading.answer.digit)],
};
