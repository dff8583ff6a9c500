import { pairs, range } from "d3-array";
import { at } from "../../core/lists.ts";
import { gather, numbersOf } from "../../data/table.ts";
import type { Point, Span } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { dots, rings } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { label, marker } from "../../plot/marks/labels.ts";
import { arrow, curve, rule } from "../../plot/marks/lines.ts";
import { borders, classWash } from "../../plot/marks/regions.ts";
import { beads, facet, rods } from "../../plot/marks/solids.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { type Point3, space } from "../../plot/space.ts";
import { extent, padded } from "../../plot/span.ts";
import { figure, short, subscript } from "../../text/numbers.ts";
import { classKey, type Labelling } from "../kit/plots/classes.ts";
import { classMapOf, type ModelMap } from "../kit/plots/maps.ts";
import { planePlot, probeHandle } from "../kit/plots/plane.ts";
import { type Editor, spanOf } from "../kit/plots/points.ts";
import { categoryPositions } from "../kit/plots/positions.ts";
import { allTheta, type Result, wholeProbe } from "./compute.ts";
import type { LabContext } from "./options.ts";

const wrongRows = ({ fit }: Result): number[] => Array.from(fit.cases.mistakes, (i) => at(fit.cases.rows, i));

const summary = ({ theta, fit }: Result): string =>
  `The boundary has θ = (${theta.map((value) => short(value)).join(", ")}) and makes ${fit.cases.mistakes.length} mistakes.`;

const editorFor = (lab: LabContext, { data, restore }: Result): Editor => ({
  data,
  removeRow: lab.removeRow,
  editRow: (id, cells) => lab.editRow(id, restore(cells)),
  addRow: (cells) => lab.addRow(restore(cells)),
});

function thetaMarks(lab: LabContext, { theta, origin }: Result): Mark[] {
  const flat = theta.length === 2;
  const [, first = 0, second = 0] = theta;
  const height = flat ? 0.5 : 0;
  const change = (from: number, values: number[]): void => {
    const rounded = values.map((value) => Number(value.toFixed(2)));
    if (from === 0 || rounded.some((value) => value !== 0))
      lab.set((options) => ({ theta: allTheta({ options }).toSpliced(from, values.length, ...rounded) }));
  };
  const [tail, tip]: [Point, Point] = [
    [0, height],
    [first, flat ? height : second],
  ];
  const foot: Point = [at(origin.foot, 0), origin.foot[1] ?? 1.38];
  // The handle stands a little way along the line, clear of the arrow.
  const grip: Point = flat ? foot : [foot[0] + second / origin.norm, foot[1] - first / origin.norm];
  return [
    ...(flat
      ? []
      : [curve({ x: [0, foot[0]], y: [0, foot[1]], ink: "ink", width: 1.25, dashed: true, term: "theta0" })]),
    arrow({
      from: tail,
      to: [0.93 * tip[0], height + 0.93 * (tip[1] - height)],
      ink: "accent",
      width: 2.5,
      term: "normal",
    }),
    marker({ at: tail, radius: 2.5 }),
    label({ text: flat ? "θ₁" : "(θ₁, θ₂)", at: tip, offset: [0, -1.6], ink: "accent", bold: true, term: "normal" }),
    handle({
      name: "arrow",
      term: "normal",
      at: tip,
      ...(flat && { along: "x" }),
      description: `The arrow: ${theta
        .slice(1)
        .map((value, j) => `θ${subscript(j + 1)} = ${short(value)}`)
        .join(", ")}`,
      move: (to) => change(1, to.slice(0, theta.length - 1)),
    }),
    handle({
      name: "boundary",
      term: "theta0",
      ink: "ink",
      at: grip,
      ...(flat && { along: "x", spans: true }),
      description: `The boundary: θ₀ = ${short(theta[0])}`,
      move: ([x, y]) => change(0, [-first * x - second * y]),
    }),
  ];
}

export function flatPlot(lab: LabContext, result: Result, map: ModelMap): Plot {
  const { plane, probe, probed } = result;
  const plot = planePlot(editorFor(lab, result), plane);
  const regions = classMapOf(map, plane.classes as Labelling);
  const flat = probe.length === 1;
  const place: Point = [at(probe, 0), probe[1] ?? -0.4];
  const moveProbe = (to: number[]): void =>
    lab.set((options) => ({ probe: wholeProbe({ options }).toSpliced(0, probe.length, ...to.slice(0, probe.length)) }));
  return {
    ...plot,
    title: flat ? "The boundary is a point" : "The boundary is a line",
    equalUnits: !flat,
    marks: [
      classWash(regions),
      plot.points,
      rings({ x: plane.across.values, y: plane.up.values, chosen: wrongRows(result), term: "mistakes" }),
      borders(regions, { width: 2.5, term: "boundary" }),
      curve({
        x: [place[0], at(probed.foot, 0)],
        y: [place[1], probed.foot[1] ?? place[1]],
        width: 1.5,
        dashed: true,
        term: "distance",
      }),
      ...thetaMarks(lab, result),
      probeHandle(plane, place, `score ${figure(probed.score, 3)}`, moveProbe),
      label({ text: "probe", at: place, offset: [0, -1.5], ink: "accent", term: "probe" }),
    ],
    description: `${plot.description} ${summary(result)}`,
  };
}

/** Where the plane cuts the edges of the box, in order round its outline. */
function section(theta: number[], spans: Span[]): Point3[] {
  const score = (point: number[]): number =>
    point.reduce((sum, value, j) => sum + value * at(theta, j + 1), at(theta, 0));
  const corner = (bits: number): number[] => spans.map((span, j) => at(span, (bits >> j) & 1));
  const cuts = range(8).flatMap((bits) =>
    [1, 2, 4].flatMap((bit) => {
      const [from, to] = [corner(bits), corner(bits | bit)];
      const share = score(from) / (score(from) - score(to));
      return bits & bit || !(share >= 0 && share <= 1)
        ? []
        : [from.map((value, j) => value + share * (at(to, j) - value))];
    }),
  );
  const middle = spans.map((_, j) => cuts.reduce((sum, cut) => sum + at(cut, j), 0) / cuts.length);
  // Seen along the axis that the plane faces most, its outline keeps its order.
  const [a = 0, b = 1] = [0, 1, 2].sort((i, j) => Math.abs(at(theta, i + 1)) - Math.abs(at(theta, j + 1)));
  const angle = (cut: number[]): number => Math.atan2(at(cut, a) - at(middle, a), at(cut, b) - at(middle, b));
  return cuts.sort((p, q) => angle(p) - angle(q)) as unknown as Point3[];
}

export function spacePlot(lab: LabContext, result: Result): Plot {
  const { data, features, plane, theta, probe, probed, origin } = result;
  const [x, y, z] = features.map((name) => numbersOf(data.table, name)) as [Float64Array, Float64Array, Float64Array];
  const reach = extent(...features.map((name) => spanOf(data, name).map(Math.abs)))[1];
  const spans: Span[] = [
    [-1.25 * reach, 1.25 * reach],
    [-1.25 * reach, 1.25 * reach],
    [-reach, reach],
  ];
  const axis = (j: number) => ({ title: `x${subscript(j + 1)}: ${features[j]}`, domain: at(spans, j) });
  const outline = section(theta, spans);
  const point = (values: ArrayLike<number>): Point3 => Array.from(values) as unknown as Point3;
  const tip = point(origin.foot.map((value, j) => value + at(theta, j + 1)));
  const lone = ([px, py, pz]: Point3) => ({ x: [px], y: [py], z: [pz], inFront: true });
  const wrong = wrongRows(result);
  return {
    id: "space",
    title: "The boundary is a plane (drag to turn)",
    legend: classKey(plane.classes?.names ?? []),
    ...space([axis(0), axis(1), axis(2)], { yaw: lab.options.yaw, pitch: lab.options.pitch, to: lab.set }, [
      (camera) => ({
        term: "boundary",
        pieces: outline.length > 2 ? [facet(camera, outline, { ink: "muted", opacity: 0.2 })] : [],
      }),
      rods(pairs([...outline, ...outline.slice(0, 1)]), { ink: "ink", width: 1.5, term: "theta0" }),
      beads({ x, y, z, classes: plane.classes?.codes }),
      beads({
        x: gather(x, wrong),
        y: gather(y, wrong),
        z: gather(z, wrong),
        ink: "warn",
        radius: 5.5,
        hollow: true,
        term: "mistakes",
      }),
      rods([[point(origin.foot), tip]], { ink: "accent", width: 3, inFront: true, term: "normal" }),
      beads({ ...lone(tip), ink: "accent", shape: 3, term: "normal" }),
      rods([[point(probe), point(probed.foot)]], { ink: "accent", dashed: true, inFront: true, term: "distance" }),
      beads({ ...lone(point(probe)), ink: "accent", radius: 6, hollow: true, term: "probe" }),
    ]),
    description: `The points in three dimensions. ${summary(result)}`,
    numbers: [...[x, y, z].map((values, j) => [at(features, j), values] as const), ["Score", result.scores]],
  };
}

export function marginPlot({ data, plane, scores, fit }: Result): Plot {
  const { names, codes } = plane.classes as Labelling;
  const x = scores.map((score, row) => score * (2 * at(codes, row) - 1));
  const up = categoryPositions(data, "y", ["−1", "+1"], codes, true);
  const domain = padded(extent(x, [-1, 1]));
  return {
    id: "margins",
    title: "Right side or wrong side",
    x: { title: "y · Θᵀx", domain },
    y: up.axis,
    marks: [
      box({ x: [domain[0], 0], ink: "warn", opacity: 0.09, term: "mistakes" }),
      rule({ x: 0, ink: "ink", width: 2, term: "boundary" }),
      dots({ x, y: up.values, classes: codes, ids: data.ids }),
    ],
    description: `Each point’s score times its label, with ${names[0]} as −1 and ${names[1]} as +1. ${fit.cases.mistakes.length} are on the wrong side of 0.`,
    numbers: [
      ["Score", scores],
      ["y · score", x],
    ],
  };
}
