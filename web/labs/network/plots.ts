import { range } from "d3-array";
import { rings } from "../../plot/marks/dots.ts";
import { whenHighlighted } from "../../plot/marks/labels.ts";
import { namedCurves } from "../../plot/marks/named-curves.ts";
import { drawPicture } from "../../plot/marks/picture.ts";
import { newPath } from "../../plot/paths.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { extent } from "../../plot/span.ts";
import { figure } from "../../text/numbers.ts";
import { present } from "../../view/blocks.ts";
import { type ModelMap, mapMarks } from "../kit/plots/maps.ts";
import { planePlot } from "../kit/plots/plane.ts";
import type { Result } from "./compute.ts";
import { pictureOf } from "./diagram.ts";
import type { LabContext } from "./options.ts";
import { isOutput, type Unit, unitTerm } from "./wiring.ts";

/** Each cell wholly of its answer. A number is split at the mean of the target. */
function sharpened({ state }: Result, map: ModelMap): ModelMap {
  const {
    codes,
    probabilities,
    values,
    classes: { length },
  } = map;
  if (codes && probabilities)
    return { ...map, probabilities: probabilities.map((_, i) => Number(codes[Math.floor(i / length)] === i % length)) };
  return values && map.rows > 2
    ? { ...map, values: values.map((value) => state.centre + Math.sign(value - state.centre) * state.spread) }
    : map;
}

/** While a unit is pointed at, its picture takes the place of the network's. */
const enlarged = (result: Result, unit: Unit): Mark =>
  whenHighlighted({
    term: unitTerm(unit),
    contents: [],
    draw(pen) {
      const { left, right, top, bottom } = pen.frame;
      const whole = newPath();
      whole.rect(left, top, right - left, bottom - top);
      pen.fill(whole, "paper");
      drawPicture(pen, { ...pictureOf(result, unit), deepest: 0.45 }, [left, top], [right, bottom]);
    },
  });

export function mapPlot(lab: LabContext, result: Result, ringed?: number): Plot {
  const { plane, map, task, wiring } = result;
  const { showTest, sharp } = lab.options;
  const hidesTest = !showTest && task.test.length > 0;
  const sizes = hidesTest ? new Float64Array(plane.across.values.length) : undefined;
  for (const row of task.train) sizes?.fill(1, row, row + 1);
  const { points, ...plot } = planePlot(lab, plane, sizes);
  const [behind, inFront] = map ? mapMarks(lab.data, plane, sharp ? sharpened(result, map) : map) : [];
  const [x, y] = [plane.across.values, plane.up.values];
  const ringsTest = showTest && ringed === undefined && task.test.length > 0;
  return {
    ...plot,
    marks: [
      behind,
      ...wiring.layers.flat().map((unit) => !isOutput(wiring, unit) && enlarged(result, unit)),
      points,
      ringsTest && rings({ x, y, chosen: task.test, ink: "faint", term: "test" }),
      inFront,
      ringed !== undefined && rings({ x, y, chosen: [ringed], ink: "ink" }),
    ],
  };
}

export function lossPlot({ trainLosses, testLosses, epoch, plane }: Result): Plot {
  const x = range(epoch + 1);
  const [first = 1] = trainLosses;
  const top = Math.min(extent(trainLosses, testLosses)[1], 4 * Math.max(first, trainLosses.at(-1) ?? 0));
  const last = [20, 50, 100, 200, 500, 1000, 2000].find((end) => end >= epoch) ?? 5000;
  return {
    id: "loss",
    title: `${plane.classes ? "Log loss" : "Loss"} by epoch: training ${figure(trainLosses.at(-1), 3)}${testLosses.length > 0 ? `, test ${figure(testLosses.at(-1), 3)}` : ""}`,
    x: { title: "", domain: [0, last], whole: true },
    y: { title: "loss", domain: [0, 1.08 * top || 1] },
    marks: namedCurves(
      present([
        { name: "training", x, y: trainLosses, ink: "muted", width: 1.75, dashed: true },
        testLosses.length > 0 && { name: "test", x, y: testLosses, ink: "accent", width: 2, term: "test" },
      ]),
    ),
    description: `The training loss goes from ${figure(first, 3)} at the start to ${figure(trainLosses.at(-1), 3)} at epoch ${epoch}.`,
    numbers: [
      ["Epoch", x],
      ["Training loss", trainLosses],
      ["Test loss", testLosses],
    ],
  };
}
