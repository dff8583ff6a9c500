import { ticks } from "d3-array";
import { short } from "../text/numbers.ts";
import { sentence } from "./contents.ts";
import type { Axis, Point } from "./geometry.ts";
import { newPath } from "./paths.ts";
import { type Pen, segmentPath } from "./pen.ts";
import type { Mark, Plot, Viewpoint } from "./plot.ts";
import { width } from "./span.ts";

export type Point3 = readonly [x: number, y: number, z: number];

/** One of the many small things in a scene. They are drawn from the farthest to the nearest. */
export interface Piece {
  depth: number;
  draw(pen: Pen): void;
}

export interface Camera {
  /** Into the coordinates of the flat plot. */
  project(point: Point3): Point;
  depth(point: Point3): number;
}

export type Solid = (camera: Camera) => { term?: string | undefined; pieces: Piece[] };

type Axes = readonly [x: Axis, y: Axis, z: Axis];

const height = 0.8;

function cameraFor(axes: Axes, { yaw, pitch }: Viewpoint): Camera {
  const [turn, tilt] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
  const [cosTurn, sinTurn, cosTilt, sinTilt] = [Math.cos(turn), Math.sin(turn), Math.cos(tilt), Math.sin(tilt)];
  const unit = (value: number, { domain }: Axis): number => (2 * (value - domain[0])) / width(domain) - 1;
  const turned = ([x, y, z]: Point3): Point3 => {
    const [a, b] = [unit(x, axes[0]), unit(y, axes[1])];
    return [a * cosTurn - b * sinTurn, a * sinTurn + b * cosTurn, height * unit(z, axes[2])];
  };
  return {
    project(point) {
      const [across, away, up] = turned(point);
      return [across, away * sinTilt + up * cosTilt];
    },
    depth(point) {
      const [, away, up] = turned(point);
      return away * cosTilt - up * sinTilt;
    },
  };
}

/** The floor and the far walls of the box, with each axis named and its ends numbered on a near edge. */
function drawBox(pen: Pen, axes: Axes, camera: Camera): void {
  const [[x0, x1], [y0, y1], [z0, z1]] = [axes[0].domain, axes[1].domain, axes[2].domain];
  const pixel = (point: Point3): Point => pen.pixel(camera.project(point));
  const nearer = (a: Point3, b: Point3): boolean => camera.depth(a) < camera.depth(b);
  const [nearX, farX] = nearer([x0, y0, z0], [x1, y0, z0]) ? [x0, x1] : [x1, x0];
  const [nearY, farY] = nearer([x0, y0, z0], [x0, y1, z0]) ? [y0, y1] : [y1, y0];
  const corners = [
    [nearX, farY],
    [farX, farY],
    [farX, nearY],
    [nearX, nearY],
  ] as const;

  const edges = newPath();
  for (const [i, [x, y]] of corners.entries()) {
    const [nextX, nextY] = corners[(i + 1) % 4] as Point;
    segmentPath(pixel([x, y, z0]), pixel([nextX, nextY, z0]), edges);
    if (i < 3) segmentPath(pixel([x, y, z0]), pixel([x, y, z1]), edges);
    if (i < 2) segmentPath(pixel([x, y, z1]), pixel([nextX, nextY, z1]), edges);
  }
  pen.stroke(edges, { ink: "faint", width: 1, opacity: 0.7 });

  const [left] = [corners[0], corners[2]].sort((a, b) => pixel([...a, z0])[0] - pixel([...b, z0])[0]) as [Point, Point];
  const along: ((value: number) => Point3)[] = [(x) => [x, nearY, z0], (y) => [nearX, y, z0], (z) => [...left, z]];
  const middle = pixel([(x0 + x1) / 2, (y0 + y1) / 2, z0]);
  for (const [i, { domain, title = "" }] of axes.entries()) {
    const place = (share: number): Point =>
      pixel((along[i] as (value: number) => Point3)(domain[0] + share * width(domain)));
    const [start, end, centre] = [place(0), place(1), place(0.5)];
    const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
    if (length < 4 * pen.em) continue;
    let normal: Point = [(end[1] - start[1]) / length, (start[0] - end[0]) / length];
    if (normal[0] * (centre[0] - middle[0]) + (i === 2 ? 0 : normal[1] * (centre[1] - middle[1])) < 0)
      normal = [-normal[0], -normal[1]];
    const beside = ([x, y]: Point, ems: number): Point => [x + normal[0] * ems * pen.em, y + normal[1] * ems * pen.em];
    const align = Math.abs(normal[0]) < 0.5 ? "center" : normal[0] < 0 ? "right" : "left";
    for (const value of ticks(domain[0], domain[1], length > 14 * pen.em ? 4 : 2)) {
      const share = (value - domain[0]) / width(domain);
      if (share > 0.04 && share < 0.96) pen.write(short(value), beside(place(share), 0.8), { ink: "muted", align });
    }
    const angle = Math.atan((end[1] - start[1]) / (end[0] - start[0]));
    pen.context.save();
    pen.context.translate(...beside(centre, 2.3 + 2.4 * Math.abs(normal[0]) ** 2));
    pen.context.rotate(i === 2 ? -Math.PI / 2 : angle);
    pen.write(pen.fitted(title, length + 3 * pen.em), [0, 0]);
    pen.context.restore();
  }
}

/** The parts of a Plot that show `solids` in a box that can be turned. */
export function space(
  axes: Axes,
  turn: NonNullable<Plot["turn"]>,
  solids: (Solid | false | undefined)[],
): Pick<Plot, "x" | "y" | "equalUnits" | "turn" | "marks"> & { camera: Camera } {
  const camera = cameraFor(axes, turn);
  const scene: Mark = {
    unclipped: true,
    contents: sentence(
      `It is a view in three dimensions, of ${axes[2].title} against ${axes[0].title} and ${axes[1].title}.`,
    ),
    draw(pen) {
      drawBox(pen, axes, camera);
      const pieces = solids.flatMap((solid) => {
        const made = solid ? solid(camera) : undefined;
        return (
          made?.pieces.map((piece) => ({
            piece,
            isHighlighted: made.term !== undefined && made.term === pen.spotlight,
          })) ?? []
        );
      });
      for (const { piece, isHighlighted } of pieces.sort((a, b) => b.piece.depth - a.piece.depth)) {
        pen.isHighlighted = isHighlighted;
        piece.draw(pen);
      }
    },
  };
  return { x: { domain: [-1.8, 1.55] }, y: { domain: [-1.52, 1.38] }, equalUnits: true, turn, marks: [scene], camera };
}
