// The network reads a digit that the student draws.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { View } from "../../lab/view.ts";
import type { Point } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { handle } from "../../plot/marks/handle.ts";
import { curve } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { percent } from "../../text/numbers.ts";
import { joined, plural, tex } from "../../text/rich.ts";
import type { Section } from "../../view/blocks.ts";
import { digitPicture, digitsCredit, galleryPlot, signKey, weightPicture } from "../kit/plots/digits.ts";
import { type Ranked, rankingPlot } from "../kit/plots/ranking.ts";
import type { Result } from "./compute.ts";
import { example, type Reading } from "./drawn-digit.ts";
import { prediction } from "./formulas.ts";
import type { LabContext } from "./options.ts";
import { lossPlot } from "./plots.ts";
import { into } from "./wiring.ts";
import * as words from "./words.ts";

const mostNumbers = 600;

function pad(lab: LabContext): Plot {
  const strokes = lab.options.strokes ?? example;
  const whole = (point: Point): number[] => point.map(Math.round);
  /** Goes on with the last stroke, or begins another at `from`. The example gives way to the student's first. */
  const draw = (to: Point, from?: Point): void =>
    lab.set(({ strokes: now }) => {
      const [all, start] = [now ?? [], whole(from ?? to)];
      const last = all.at(-1);
      const goesOn = last && (!from || last.slice(0, 2).join() === start.join());
      const stroke = goesOn ? last : start;
      const isStill = goesOn && Math.hypot(to[0] - (stroke.at(-2) ?? 0), to[1] - (stroke.at(-1) ?? 0)) < 3;
      if (isStill || stroke.length > mostNumbers) return {};
      return { strokes: [...(goesOn ? all.slice(0, -1) : all.slice(-19)), [...stroke, ...whole(to)]] };
    });
  const [x = 30, y = 80] = strokes.at(-1)?.slice(-2) ?? [];
  const [across, up] = [0, 1].map((j) =>
    strokes.flatMap((stroke) => [...stroke.filter((_, i) => i % 2 === j), Number.NaN]),
  ) as [number[], number[]];
  return {
    id: "pad",
    title: "Draw a digit here",
    x: { domain: [0, 100] },
    y: { domain: [0, 100] },
    equalUnits: true,
    isPad: true,
    marks: [
      box({ x: [0.5, 99.5], y: [0.5, 99.5], ink: "muted", opacity: 0.06, outline: "faint" }),
      curve({ x: across, y: up, ink: "ink", width: 16, opacity: lab.options.strokes ? 0.9 : 0.4 }),
      handle({
        name: "pen",
        at: [x, y],
        stride: { x: 6, y: 6 },
        description: "The pen, which draws as it moves",
        move: (to) => draw(to),
      }),
    ],
    brush: (from, to) => draw(to, from),
    description: `A pad with ${plural(strokes.length, "stroke")} on it.`,
    numbers: [
      ["x", across],
      ["y", up],
    ],
  };
}

function verdict({ fit }: Result, { answer }: Reading): Plot | Section {
  if (!answer) return { id: "answer", title: "Its answer", blocks: [{ aside: "The pad is blank." }] };
  const bars = fit.classes.map((name, k): Ranked => {
    const value = at(answer.chances, k);
    return {
      name,
      value,
      text: value > 0.99 ? "> 99 %" : value < 0.01 ? "" : percent(value, 0),
      ink: name === answer.digit ? "accent" : "muted",
    };
  });
  const plot = rankingPlot("answer", `It reads: ${answer.digit}`, { title: "probability, %", times: 100 }, bars);
  return {
    ...plot,
    x: { ...plot.x, domain: [0, 1.3], ticks: [0, 50, 100].map((share) => ({ value: share / 100, label: `${share}` })) },
  };
}

function weightsPlot({ wiring, state }: Result): Plot {
  const pictures = at(wiring.layers, 1).map((unit) => {
    const weights = into(wiring, unit);
    // A pixel that is blank in every training row has no weight.
    return weightPicture(
      range(64).map((j) => weights[state.columns.indexOf(j + 1) + 1 || -1]?.value ?? 0),
      unit.name,
    );
  });
  return {
    ...galleryPlot(
      "weights",
      "The first layer’s weights",
      "For each unit, a picture of its weights on the pixels.",
      pictures,
    ),
    legend: signKey,
  };
}

export const digitsView = (lab: LabContext, result: Result, reading: Reading): View => ({
  layout: "row",
  tryThis: words.tryThis.digits,
  stage: [
    pad(lab),
    galleryPlot("pixels", "What the network is given", "The drawing, as 8 × 8 pixels.", [digitPicture(reading.pixels)]),
    verdict(result, reading),
  ],
  formula: [
    [
      tex`${joined(
        Array.from(result.state.layers.sizes, (size) => tex`${size}`),
        "\\to ",
      )}\text{ units, with }${result.state.weights.length}\text{ weights}\qquad`,
      prediction(result),
    ],
  ],
  sections: [
    {
      id: "weights",
      title: "What each unit looks for",
      blocks: [{ plots: [weightsPlot(result)] }, { aside: words.pixels(result) }],
    },
    { id: "training", title: "Training", blocks: [{ plots: [lossPlot(result)] }, digitsCredit()] },
  ],
});
