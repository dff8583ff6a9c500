import { minIndex } from "d3-array";
import type { About } from "../../lab/lab.ts";
import { figuresApart, grouped, short } from "../../text/numbers.ts";
import { prose } from "../../text/rich.ts";
import type { Notice, Some } from "../../view/blocks.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";

export const about: About = {
  title: "Neural networks",
  chapter: "More learners",
  terms:
    "neural network, multilayer perceptron, MLP, deep learning, hidden layer, backpropagation, activation, ReLU, tanh, epoch, playground, spiral, digits",
  summary: "Watch layers of small units learn features of their own.",
  tryThis: "Press Play, and point at a unit. Then try the spiral.",
  mainControls: ["presets"],
};

export const tryThis = {
  row: "Step forward through the network, and then back with the error.",
  inside: "Press Play, and watch the hidden layers pull the points apart.",
  digits: "Draw a digit. Then go back to the start, and see what training did.",
};

export const units = prose`Each **unit** adds up its inputs, times its weights, and bends the sum with an **activation**. Its picture shows what it gives at each place
in the plane. The next layer builds on those pictures. $x_1$ and $x_2$ are the two columns, standardised.`;

export const training = prose`An **epoch** is one pass through the training rows, in batches, with a step of descent after each. The test rows play no part in it.
Changing a setting trains the network afresh, up to the same epoch. Setting a weight starts a new run from the weights as they are.`;

export const backpropagation = prose`Descent needs the slope of the loss for every weight. The chain rule finds them all in one pass backwards: $\delta$ says how the loss changes with a
unit’s sum, and each layer’s $\delta$ follows from the next one’s.`;

export const lastLayer = prose`The output layer is an ordinary linear or logistic model, and can draw only straight boundaries. The hidden layers learn to bend the plane until that is
enough. The faint lines are a square grid over the data, as they have bent it.`;

export const pixels = ({ state }: Result): string =>
  `A unit’s sum rises with ink on its positive pixels, and falls with ink on its negative ones. Only ${state.columns.length} of the 64 pixels are inputs: the others are blank in every training picture.`;

function plainModel({ fit: { classes }, plane }: Result): string {
  const name = { 0: "linear", 2: "logistic" }[classes.length] ?? "softmax";
  return `${name} regression of “${plane.target}” on the inputs`;
}

function whatItIs(result: Result): string | false {
  const { sizes, activation } = result.state.layers;
  if (sizes.length === 2) return `With no hidden layer, this is ${plainModel(result)}.`;
  return (
    activation === "none" &&
    `With no activation, sums of sums are still one sum. These layers can do no more than ${plainModel(result)}.`
  );
}

function overfitting({ testLosses, trainLosses, epoch }: Result): string | false {
  const best = minIndex(testLosses);
  const [least = 0, now = 0] = [testLosses[best], testLosses.at(-1)];
  if (!(now > 1.3 * least + 0.02) || (trainLosses[epoch] ?? 0) >= (trainLosses[best] ?? 0)) return false;
  const [before, after] = figuresApart([least, now], 3);
  return `Since epoch ${grouped(best)} the training loss has fallen, but the test loss has risen from ${before} to ${after}. That is a sign of overfitting.`;
}

export function notices(lab: LabContext, result: Result, isOfDigits: boolean): Some<Notice> {
  const { fit, epoch, hasDiverged, trainLosses, task, state } = result;
  const { rate } = lab.options;
  const smaller = {
    label: "Use a smaller α",
    press: () => lab.set({ rate: Math.max(0.0001, Number((rate / 10).toPrecision(2))) }),
  };
  const isWorse = (trainLosses[epoch] ?? 0) > 1.5 * (trainLosses[0] ?? 0) + 0.05;
  const notes = fit.notes.filter((_, i) => !isOfDigits || fit.noteKinds[i] !== "constant");
  const info = (text: string | false): Notice | false => !!text && { tone: "info", text };
  return [
    hasDiverged && {
      tone: "warn",
      text: prose`**Diverges** in epoch ${grouped(epoch + 1)}: steps of size ${short(rate, 3)} make the loss or the weights explode.`,
      action: smaller,
    },
    !hasDiverged &&
      isWorse && {
        tone: "warn",
        text: `The training loss is higher than at the start. ${lab.options.penalty === "none" ? "The steps may be too large." : "The steps or the penalty may be too large."}`,
        action: smaller,
      },
    task.start === "zero" &&
      state.layers.sizes.length > 2 && {
        tone: "warn",
        text: "Every weight began at 0, so the units of a hidden layer all get the same error, and stay exactly alike.",
        action: { label: "Start at random", press: () => lab.set({ zero: false }) },
      },
    info(notes.join(" ")),
    info(whatItIs(result) || overfitting(result)),
  ];
}
