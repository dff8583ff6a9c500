// The network drawn: a box for each unit, and a line for each weight.

import { least, max } from "d3-array";
import { at } from "../../core/lists.ts";
import { sentence, writing } from "../../plot/contents.ts";
import type { Frame } from "../../plot/frame.ts";
import type { Point } from "../../plot/geometry.ts";
import { drawPicture, type Picture, signInks } from "../../plot/marks/picture.ts";
import { newPath } from "../../plot/paths.ts";
import { distanceToSegment, type Pen, segmentPath } from "../../plot/pen.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { figure } from "../../text/numbers.ts";
import { inksOf } from "../kit/plots/classes.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import { into, isOutput, type Unit, unitTerm, type Weight, type Wiring, weightName, weightTerm } from "./wiring.ts";

/** What a unit computes, over the plane of the data. */
export function pictureOf({ pictures, wiring, plane, fit, state }: Result, unit: Unit): Picture {
  const values = pictures?.units[unit.index] ?? new Float64Array(1);
  const { probabilities } = pictures?.answers ?? {};
  if (isOutput(wiring, unit) && plane.classes && probabilities) {
    const [inks, count] = [inksOf(plane.classes, fit.classes), fit.classes.length];
    if (count === 2)
      return {
        values: values.map((_, i) => at(probabilities, 2 * i + 1) - 0.5),
        reach: 0.5,
        inks: inks.toReversed(),
        deepest: 0.75,
      };
    return {
      values: values.map((_, i) => at(probabilities, count * i + unit.place)),
      reach: 1,
      inks: [at(inks, unit.place)],
      deepest: 0.75,
    };
  }
  const isBounded = unit.layer > 0 && !isOutput(wiring, unit) && ["tanh", "sigmoid"].includes(state.layers.activation);
  return { values, reach: isBounded ? 1 : Math.max(1, max(values, Math.abs) ?? 0), inks: signInks, deepest: 0.75 };
}

const placeOf = ({ layers }: Wiring, { layer, place }: Unit): Point => [
  layer,
  (at(layers, layer).length - 1) / 2 - place,
];

/** Half the side of a unit's box, in pixels. */
const halfOf = ({ x, y }: Frame): number => Math.min(0.24 * (x(1) - x(0)), 0.41 * (y(0) - y(1)), 38);

function endsOf(frame: Frame, wiring: Wiring, from: Unit, to: Unit): [Point, Point] {
  const end = (unit: Unit, side: number): Point => {
    const [x, y] = placeOf(wiring, unit);
    return [frame.x(x) + side * halfOf(frame), frame.y(y)];
  };
  return [end(from, 1), end(to, -1)];
}

export interface Look {
  /** What is in a unit's box. */
  fill(pen: Pen, unit: Unit, topLeft: Point, bottomRight: Point): void;
  /** Any text among that. */
  written?(unit: Unit): string;
  describe(unit: Unit): string;
  /** The box has no room for the unit’s name. */
  isFull?: boolean;
  /** The others are faint. */
  isActive?(weight: Weight): boolean;
}

function link(wiring: Wiring, weight: Weight, from: Unit, isChosen: boolean, isActive: boolean): Mark {
  const size = Math.abs(weight.value);
  return {
    term: weightTerm(weight),
    contents: sentence(
      `A ${isChosen ? "highlighted " : ""}line for a ${weight.value < 0 ? "negative" : "positive"} weight joins ${from.name} to ${weight.to.name}.`,
    ),
    draw(pen) {
      const path = segmentPath(...endsOf(pen.frame, wiring, from, weight.to));
      const width = 0.9 + (5 * size) / (size + 2.5);
      if (isChosen) pen.stroke(path, { ink: "ink", width: width + 7, opacity: 0.22 });
      const opacity = (isActive ? 1 : 0.35) * (0.4 + (0.5 * size) / (size + 0.5));
      pen.stroke(path, {
        ink: size === 0 ? "muted" : at(signInks, Number(weight.value < 0)),
        width,
        opacity,
        dashed: weight.value < 0,
      });
    },
    covers: (frame, pixel) => distanceToSegment(pixel, ...endsOf(frame, wiring, from, weight.to)) < 4,
  };
}

function box({ wiring, fit }: Result, unit: Unit, look: Look, isChosen: boolean): Mark {
  const centre = (frame: Frame): Point => [frame.x(unit.layer), frame.y(placeOf(wiring, unit)[1])];
  const isDead = !!fit.network?.dead.includes(unit.index - at(wiring.layers, 0).length);
  return {
    term: unitTerm(unit),
    unclipped: true,
    contents: writing([unit.name, isDead && "dead", look.written?.(unit)].filter(Boolean).join(": ")),
    draw(pen) {
      const [[x, y], half] = [centre(pen.frame), halfOf(pen.frame)];
      const outline = newPath();
      outline.rect(x - half, y - half, 2 * half, 2 * half);
      pen.fill(outline, "paper");
      look.fill(pen, unit, [x - half, y - half], [x + half, y + half]);
      pen.stroke(outline, { ink: isChosen ? "ink" : "muted", width: isChosen ? 2.5 : 1, dashed: isDead });
      const name = isDead ? `${unit.name} dead` : unit.name;
      const gap = pen.frame.y(0) - pen.frame.y(1) - 2 * half;
      const [beside, across] = [pen.frame.right - x - half, 2 * half + 1.6 * pen.em];
      const fitsInside = half > pen.em && !look.isFull;
      if (gap > 1.1 * pen.em || at(wiring.layers, unit.layer).length === 1)
        pen.write(pen.fitted(name, 2 * half + 2.6 * pen.em), [x, y + half + 0.65 * pen.em]);
      else if (unit.layer === 0) pen.write(name, [x - half - 3, y], { align: "right" });
      else if (isOutput(wiring, unit) && half > 0.5 * pen.em && !(fitsInside && across > beside))
        pen.write(pen.fitted(name, beside), [x + half + 3, y], { align: "left" });
      else if (fitsInside) pen.write(isDead ? "dead" : pen.fitted(name, across), [x, y + half - 0.6 * pen.em]);
    },
    covers: (frame, [px, py]) =>
      Math.max(Math.abs(centre(frame)[0] - px), Math.abs(centre(frame)[1] - py)) <= halfOf(frame),
  };
}

export const withPictures = (result: Result): Look => ({
  fill: (pen, unit, ...corners) => drawPicture(pen, pictureOf(result, unit), ...corners),
  describe: (unit) =>
    unit.layer === 0
      ? `Input ${unit.name}`
      : `${unit.name}, with a bias of ${figure(into(result.wiring, unit)[0]?.value, 3)}`,
});

export function diagram(lab: LabContext, result: Result, title: string, look: Look): Plot {
  const { wiring, weight, plane } = result;
  const { layers, weights } = wiring;
  const units = layers.flat();
  const chosen = at(weights, weight);
  const rows = Math.max(3, ...layers.map(({ length }) => length));
  const depth = layers.length - 1;
  const margin = 0.3 + 0.07 * depth;
  const ends = `“${plane.features.join("” and “")}” to “${plane.target}”`;
  const nearest = (place: Point): Weight | undefined =>
    least(weights, ({ from, to }) => {
      if (!from) return Number.POSITIVE_INFINITY;
      const stretched = ([x, y]: Point, shift = 0): Point => [((x + shift) * rows) / (depth + 1), y];
      return distanceToSegment(
        stretched(place),
        stretched(placeOf(wiring, from), 0.2),
        stretched(placeOf(wiring, to), -0.2),
      );
    });
  const choose = (unit: Unit): void =>
    lab.set({ weight: (into(wiring, unit)[0] ?? weights.find(({ from }) => from === unit))?.index ?? 0 });
  return {
    id: "network",
    title,
    x: { domain: [-margin, depth + margin] },
    y: { domain: [-rows / 2 - 0.1, rows / 2] },
    legend: [
      { label: "positive", ink: "accent", symbol: "line" },
      { label: "negative", ink: "warn", symbol: "dashes" },
    ],
    marks: [
      ...weights.map(
        (each) => each.from && link(wiring, each, each.from, each === chosen, look.isActive?.(each) ?? true),
      ),
      ...units.map((unit) => box(result, unit, look, unit === chosen.to)),
      {
        contents: [],
        draw() {},
        targets: {
          name: "units",
          x: units.map(({ layer }) => layer),
          y: units.map((unit) => placeOf(wiring, unit)[1]),
          ids: units.map(({ index }) => index),
          whole: true,
          reach: 8,
          describe: (i) => look.describe(at(units, i)),
          termOf: (i) => unitTerm(at(units, i)),
          select: (i) => choose(at(units, i)),
        },
      },
    ],
    press(place) {
      const unit = units.find(
        (each) => Math.abs(each.layer - place[0]) < 0.18 && Math.abs(placeOf(wiring, each)[1] - place[1]) < 0.4,
      );
      if (unit) choose(unit);
      else lab.set({ weight: nearest(place)?.index ?? 0 });
    },
    description: `A network whose layers have ${layers.map(({ length }) => length).join(", ")} units, from ${ends}, with ${weights.length} weights and biases.`,
    numbers: [
      ["Weight", () => weights.map(weightName)],
      ["Value", result.state.weights],
    ],
  };
}
