import { at } from "../../core/lists.ts";
import { rowCount } from "../../data/table.ts";
import { defineLab } from "../../lab/lab.ts";
import type { View } from "../../lab/view.ts";
import { figure, percent } from "../../text/numbers.ts";
import type { Block, Notice, Section } from "../../view/blocks.ts";
import { ownPlane, unlessNeeding } from "../kit/controls/own-columns.ts";
import { classifyingYesOrNo, taskData } from "../kit/controls/tasks.ts";
import { trainingError } from "../kit/fits.ts";
import { planeOf, planePlot } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { compute, type Result } from "./compute.ts";
import { controls } from "./controls.ts";
import { diagram, withPictures } from "./diagram.ts";
import { digitsView } from "./digits.ts";
import { unitFormula } from "./formulas.ts";
import { spacePlot } from "./last-layer.ts";
import lesson from "./lesson.md";
import { oneRow } from "./one-row.ts";
import { type LabContext, mostLayers, mostUnits, options } from "./options.ts";
import { lossPlot, mapPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

const explained = (id: string, title: string, text: typeof words.units): Section => ({ id, title, blocks: [{ text }] });

const train = (lab: LabContext, result: Result): View => ({
  layout: "tree taller",
  stage: [
    { ...diagram(lab, result, "The network", withPictures(result)), steady: result.waits },
    mapPlot(lab, result),
    { ...lossPlot(result), steady: result.waits },
  ],
  formula: [unitFormula(result, at(result.wiring.weights, result.weight).to)],
  sections: [explained("units", "Units and layers", words.units), explained("epochs", "Training", words.training)],
});

function lastLayer(lab: LabContext, result: Result): View {
  const { space, wiring } = result;
  const addPair = (): void =>
    lab.set(({ layers }) => ({
      layers: [...layers.filter((units) => units > 1).slice(0, mostLayers - 1), 2],
      start: null,
    }));
  const notice: Notice = {
    tone: "info",
    text: "A last hidden layer of two units can be drawn whole, with the output’s boundary.",
    action: { label: "End with two units", press: addPair },
  };
  return {
    layout: "pair",
    tryThis: words.tryThis.inside,
    stage: [
      space ? spacePlot(lab, result, space) : diagram(lab, result, "The network", withPictures(result)),
      mapPlot(lab, result),
    ],
    formula: [unitFormula(result, at(wiring.layers.at(-1) ?? [], 0))],
    notices: [lab.options.layers.at(-1) !== 2 && notice],
    sections: [
      explained("last-layer", "Learning the features", words.lastLayer),
      { id: "training", title: "Training", blocks: [{ plots: [lossPlot(result)] }] },
    ],
  };
}

function errors({ fit, tested, plane }: Result, areRinged: boolean): Block {
  const [title, text] = plane.classes
    ? ["Wrong", percent]
    : [`MSE of ${plane.target}`, (error: number) => figure(error, 3)];
  const test = tested ? `, and ${text(tested.error)} on the test rows${areRinged ? " (ringed)" : ""}` : "";
  return { aside: `${title}: ${text(trainingError(fit))} in training${test}.` };
}

function viewFor(lab: LabContext, result: Result): View {
  if (result.reading) return digitsView(lab, result, result.reading);
  if (lab.options.view === "row" && result.pass) return oneRow(lab, result, result.pass);
  return (lab.options.view === "inside" ? lastLayer : train)(lab, result);
}

export const network = defineLab({
  id: "network",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: taskData,
  own: (kinds) => unlessNeeding(ownPlane(kinds), (columns) => ({ ...columns, ...classifyingYesOrNo(kinds, columns) })),
  shows({ spec, target, numbers: [x, y = ""] }) {
    if (spec.model !== "network" || !x) return false;
    const { hidden = [8], activation = "tanh", optimizer = "adam", epochs = 100 } = spec;
    return {
      x,
      y,
      target,
      activation,
      optimizer,
      epoch: epochs,
      layers: Array.from(hidden, (units) => Math.min(units, mostUnits)).slice(0, mostLayers),
    };
  },
  compute,
  controls,
  view(lab, result) {
    const { epoch, hasDiverged, run, task, reading } = result;
    const own = viewFor(lab, result);
    return {
      player: {
        noun: "Epoch",
        step: epoch,
        last: hasDiverged ? epoch + 1 : lab.options.epochs,
        pace: 1,
        set: (to) => lab.set(reading ? { digitEpoch: to } : { epoch: to }),
      },
      ...own,
      notices: [...words.notices(lab, result, !!reading), ...(own.notices ?? [])],
      readout: [errors(result, lab.options.showTest && ["train", "inside"].includes(lab.options.view))],
      withoutData: !!reading,
      dropped: rowCount(task.table) - task.train.length - task.test.length,
      models: [
        {
          name: `The network after ${epoch} epochs, on its training rows`,
          table: run.rows,
          spec: { ...run.spec, epochs: epoch },
        },
      ],
    };
  },
  fallbackPlot: (lab) => (lab.options.view === "digits" ? undefined : planePlot(lab, planeOf(lab.data, lab.options))),
});
