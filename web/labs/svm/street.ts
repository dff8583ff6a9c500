// The plane, with the machine's street and the student's own.
import { at } from "../../core/lists.ts";
import { gather } from "../../data/table.ts";
import type { Point } from "../../plot/geometry.ts";
import { polygon } from "../../plot/marks/areas.ts";
import { levelLines } from "../../plot/marks/contours.ts";
import { rings } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { curve, segments } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { width } from "../../plot/span.ts";
import { figure, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import { mapMarks } from "../kit/plots/maps.ts";
import { planePlot } from "../kit/plots/plane.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";

function ownStreet(
  lab: LabContext,
  { line, street, points, plane }: Result,
): [behind: Plot["marks"], inFront: Plot["marks"]] {
  const [a = 0, b = 0, c = 0, d = 0] = line;
  const far = 4 / Math.hypot((c - a) / width(plane.across.axis.domain), (d - b) / width(plane.up.axis.domain));
  const through = ([x, y]: Point, side: number): Point => [x + side * far * (c - a), y + side * far * (d - b)];
  const [from, to] = [through([a, b], -1), through([a, b], 1)];
  const nearest: Point | undefined =
    street && street.mistakes === 0 ? [at(points[0], street.nearest), at(points[1], street.nearest)] : undefined;
  const mirrored: Point | undefined = nearest && [2 * a - nearest[0], 2 * b - nearest[1]];
  const ends = [0, 2].map((i) =>
    handle({
      name: i === 0 ? "line-start" : "line-end",
      term: "yours",
      at: [at(line, i), at(line, i + 1)],
      description: `Your line, through (${short(line[i])}, ${short(line[i + 1])})`,
      move: ([x, y]) => lab.set((now) => ({ line: (now.line ?? line).toSpliced(i, 2, x, y) })),
    }),
  );
  return [
    [
      nearest &&
        mirrored &&
        polygon({
          corners: [through(nearest, -1), through(nearest, 1), through(mirrored, 1), through(mirrored, -1)],
          opacity: 0.13,
          term: "yours",
        }),
    ],
    [street && curve({ x: [from[0], to[0]], y: [from[1], to[1]], ink: "accent", width: 2, term: "yours" }), ...ends],
  ];
}

/** From each point that is not clear of its kerb, straight back to it. */
function slacks({ report: { theta, slacks, norm = 0 }, points, units, fit }: Result): Plot["marks"] {
  const rows = [...slacks.keys()].filter((i) => at(slacks, i) > 0);
  const back = (j: 0 | 1): number[] =>
    rows.map(
      (i) =>
        at(points[j], i) +
        ((2 * at(fit.cases.observed, i) - 1) * at(slacks, i) * at(theta, j + 1) * at(units, j) ** 2) / norm ** 2,
    );
  return [
    theta.length === 3 &&
      norm > 1e-6 &&
      segments({
        x: gather(points[0], rows),
        y: gather(points[1], rows),
        toX: back(0),
        toY: back(1),
        ink: "warn",
        width: 1.25,
        opacity: 0.7,
        term: "slack",
      }),
  ];
}

export function streetPlot(lab: LabContext, result: Result): Plot {
  const { plane, map, aspect, points, report, street } = result;
  const isStreet = lab.options.view === "street";
  const [showsOwn, showsFit] = [isStreet && lab.options.yours, !isStreet || lab.options.reveal];
  const plot = planePlot(lab, plane);
  const [wash, border] = showsFit ? mapMarks(lab.data, plane, map) : [];
  const [behind, inFront] = showsOwn ? ownStreet(lab, result) : [[], []];
  const told = [
    showsOwn &&
      street &&
      (street.mistakes > 0
        ? `Your line has ${plural(street.mistakes, "point")} on the wrong side.`
        : `Your line’s margin is ${figure(street.margin, 3)}.`),
    showsFit && `The machine has ${plural(report.support.length, "support vector")}.`,
  ];
  return {
    ...plot,
    equalUnits: aspect,
    legend: [
      ...(plot.legend ?? []),
      showsFit && { label: "support vector", ink: "ink", symbol: "ring", term: "support" },
    ],
    marks: [
      wash,
      ...behind,
      showsFit &&
        map.margins &&
        levelLines({ ...map, values: map.margins }, [-1, 1], {
          ink: "ink",
          width: 1,
          dashed: true,
          opacity: 0.7,
          term: "kerbs",
        }),
      ...(isStreet && showsFit ? slacks(result) : []),
      plot.points,
      border,
      showsFit && rings({ x: points[0], y: points[1], chosen: report.support, ink: "ink", term: "support" }),
      ...inFront,
    ],
    description: [plot.description, ...told].filter(Boolean).join(" "),
  };
}
