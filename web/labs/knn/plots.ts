import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { gather } from "../../data/table.ts";
import type { Point, Span } from "../../plot/geometry.ts";
import { box, polygon } from "../../plot/marks/areas.ts";
import { rings } from "../../plot/marks/dots.ts";
import { segments } from "../../plot/marks/lines.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { figure, short } from "../../text/numbers.ts";
import { mapMarks } from "../kit/plots/maps.ts";
import { planePlot, probeHandle } from "../kit/plots/plane.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";

const unitBalls: Record<LabContext["options"]["distance"], Point[]> = {
  euclidean: range(180).map((k) => [Math.cos((k * Math.PI) / 90), Math.sin((k * Math.PI) / 90)]),
  manhattan: [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ],
  chebyshev: [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ],
};

export const neighbourRows = ({ search, fit }: Result): number[] =>
  Array.from(search.rows, (i) => at(fit.cases.rows, i));

export const answerOf = ({ probed }: Result): string => probed.labels?.[0] ?? figure(probed.values?.[0]);

function ball(lab: LabContext, { search, probe: [x, y] }: Result): Mark {
  const [across, up] = [at(search.reach, 0) / lab.options.unit, search.reach[1]];
  if (up === undefined) return box({ x: [x - across, x + across], opacity: 0.1, outline: "accent", term: "ball" });
  return polygon({
    corners: unitBalls[lab.options.distance].map(([dx, dy]) => [x + dx * across, y + dy * up]),
    term: "ball",
  });
}

function cells(lab: LabContext, { search: { from, to, opened } }: Result): Mark[] {
  const side = (j: number, cell: number, unit: number): Span => [
    at(at(from, j), cell) / unit,
    at(at(to, j), cell) / unit,
  ];
  return Array.from(opened, (open, cell) =>
    box({
      x: side(0, cell, lab.options.unit),
      ...(from.length > 1 && { y: side(1, cell, 1) }),
      ink: "ink",
      opacity: open ? 0.13 : 0,
      outline: "faint",
      ...(open && { term: "opened" }),
    }),
  );
}

export function neighboursPlot(lab: LabContext, result: Result): Plot {
  const { plane, aspect, map, probe, probed } = result;
  const { unit, k } = lab.options;
  const plot = planePlot(lab, plane);
  const [behind, inFront] = mapMarks(lab.data, plane, map);
  const rows = neighbourRows(result);
  const [x, y] = [gather(plane.across.values, rows), gather(plane.up.values, rows)];
  return {
    ...plot,
    x: unit === 1 ? plot.x : { ...plot.x, times: unit, title: `${plot.x.title} × ${short(unit)}` },
    equalUnits: aspect,
    marks: [
      behind,
      ...(lab.options.cells ? cells(lab, result) : []),
      ball(lab, result),
      plane.features.length === 2 &&
        segments({ x, y, toX: x.map(() => probe[0]), toY: y.map(() => probe[1]), opacity: 0.35, term: "votes" }),
      plot.points,
      inFront,
      rings({ x: plane.across.values, y: plane.up.values, chosen: rows, ink: "accent", term: "votes" }),
      probeHandle(plane, probe, answerOf(result), (to) => lab.set({ probe: to }), probed.values?.[0]),
    ],
    description: `${plot.description} The probe’s ${k} nearest neighbours predict ${answerOf(result)}.`,
  };
}
