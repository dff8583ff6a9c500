import { range, sum } from "d3-array";
import { at } from "../../core/lists.ts";
import type { Table } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { curve } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent, padded } from "../../plot/span.ts";
import { withColumn } from "../../text/labels.ts";
import { figure, grouped } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import type { Block, Section, Some } from "../../view/blocks.ts";
import type { Fitted } from "../learner.ts";

type Network = Fitted<"network">;

function lossPlot({ report: { losses } }: Network): Plot {
  const epochs = range(1, losses.length + 1);
  return {
    id: "by-epoch",
    title: "Training loss",
    x: { title: "epoch", domain: [0, Math.max(1, losses.length)], whole: true },
    y: { title: "mean loss", domain: [0, padded(extent([0], losses))[1]] },
    marks: [curve({ x: epochs, y: losses })],
    description: `The training loss is ${figure(losses[0], 3)} in the first epoch, and ${figure(losses.at(-1), 3)} in the last.`,
    numbers: [
      ["Epoch", epochs],
      ["Mean loss", losses],
    ],
  };
}

export async function summary(_: Remote, network: Network): Promise<Section[]> {
  const { state, report, fit } = network;
  const rows = [
    ["Units, from the inputs on", state.layers.sizes.join(" → ")],
    ["Weights and biases", grouped(state.weights.length)],
    ["Training rows", grouped(fit.n)],
    ["Steps taken", grouped(report.training.memory.steps)],
  ];
  return [
    {
      id: "layers",
      title: "The network",
      blocks: [
        { table: { caption: "The network", head: [], rows: rows.map((cells) => ({ cells })) } },
        { aside: `No one weight says what a feature does to “${fit.target}”, and another seed gives other weights.` },
      ],
    },
    { id: "epochs", title: "Training", blocks: [{ plots: [lossPlot(network)] }] },
  ];
}

const mostUnits = 8;

/** The last layer's sum, for the class that wins. */
export async function arithmetic(engine: Remote, { fit, state, report }: Network, row: Table): Promise<Some<Block>> {
  const { sizes, classes } = state.layers;
  const [inputs, outputs] = [at(sizes, sizes.length - 2), at(sizes, sizes.length - 1)];
  const values = (await engine.unitValues(row, fit.predictor)).map((unit) => at(unit, 0)).slice(-inputs - outputs);
  const k = classes > 2 ? at((await engine.predict(fit, row)).codes ?? [0], 0) : 0;
  const [bias, ...weights] = state.weights.slice(-(inputs + 1) * outputs).filter((_, i) => i % outputs === k);
  const terms = weights.map((weight, j) => weight * at(values, j));
  const total = (name: string, value: number | undefined): string[] => [name, "", "", figure(value, 3)];
  const rows = [
    ...terms
      .slice(0, mostUnits)
      .map((term, j) => [
        sizes.length > 2 ? `Unit ${j + 1}` : at(report.inputs, j),
        ...[weights[j], values[j], term].map((each) => figure(each, 3)),
      ]),
    ...(inputs > mostUnits ? [total(plural(inputs - mostUnits, "other"), sum(terms.slice(mostUnits)))] : []),
    total("Bias", bias),
    total("Score", values[inputs + k]),
  ];
  const named = (place: number): string => withColumn(fit.target, fit.classes[place] ?? "");
  const meaning =
    {
      0: `“${fit.target}” is predicted as ${figure(state.centre)} + ${figure(state.spread)} × the score.`,
      2: `The score is the log-odds of ${named(1)}.`,
    }[classes] ?? `This is the score of ${named(k)}, the highest. Softmax turns the scores into probabilities.`;
  const head = [sizes.length > 2 ? "Last hidden layer" : "Scaled input", "Weight", "× value", "= term"];
  return [
    { table: { caption: "The terms, added up", head, rows: rows.map((cells) => ({ cells })) } },
    { aside: meaning },
  ];
}
