// Marks for a scene in three dimensions.
import { range } from "d3-array";
import { at, type Numbers } from "../../core/lists.ts";
import type { Span } from "../geometry.ts";
import type { Grid } from "../grid.ts";
import { newPath } from "../paths.ts";
import { type Ink, type Stroke, segmentPath } from "../pen.ts";
import { drawnOf } from "../sample.ts";
import { addShape } from "../shapes.ts";
import type { Camera, Piece, Point3, Solid } from "../space.ts";
import { along, clamp, width } from "../span.ts";

interface Facing {
  ink?: Ink;
  opacity?: number;
  /** Hides what lies behind it. */
  solid?: boolean;
  edges?: number;
}

export function facet(
  camera: Camera,
  corners: Point3[],
  { ink = "accent", opacity = 0.2, solid, edges = 0.35 }: Facing,
): Piece {
  return {
    depth: corners.reduce((sum, corner) => sum + camera.depth(corner), 0) / corners.length,
    draw(pen) {
      const path = newPath();
      for (const corner of corners) path.lineTo(...pen.pixel(camera.project(corner)));
      path.closePath();
      if (solid) pen.fill(path, "paper", 0.82);
      pen.fill(path, ink, opacity);
      pen.isHighlighted = false;
      pen.stroke(path, { ink, width: 0.6, opacity: edges });
    },
  };
}

/** A grid as a mesh of at most `facets` a side, cut off above and below `z`. */
export function mesh({
  grid,
  z,
  facets = 24,
  term,
  ...facing
}: Facing & { grid: Grid; z: Span; facets?: number; term?: string }): Solid {
  const lines = (count: number): number[] => {
    const kept = Math.min(facets, count - 1);
    return range(kept + 1).map((k) => Math.round((k * (count - 1)) / kept));
  };
  const [columns, rows] = [lines(grid.columns), lines(grid.rows)];
  const corner = (column: number, row: number): Point3 => {
    const [i, j] = [at(columns, column), at(rows, row)];
    return [
      along(grid.x, i / (grid.columns - 1)),
      along(grid.y, j / (grid.rows - 1)),
      clamp(at(grid.values, j * grid.columns + i), z),
    ];
  };
  return (camera) => ({
    term,
    pieces: range(rows.length - 1).flatMap((j) =>
      range(columns.length - 1).flatMap((i) => {
        const corners = [corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)];
        if (z.some((limit) => corners.every((point) => point[2] === limit))) return [];
        const height = (at(corners, 0)[2] + at(corners, 2)[2]) / 2;
        return facet(camera, corners, { opacity: 0.08 + (0.34 * (height - z[0])) / width(z), ...facing });
      }),
    ),
  });
}

interface Cloud {
  x: Numbers;
  y: Numbers;
  z: Numbers;
  term?: string;
  /** Drawn over everything else. */
  inFront?: boolean;
}

const pointOf = ({ x, y, z }: Cloud, i: number): Point3 => [at(x, i), at(y, i), at(z, i)];

export function beads(
  cloud: Cloud & { classes?: Numbers | undefined; ink?: Ink; shape?: number; radius?: number; hollow?: boolean },
): Solid {
  const { classes, ink = "muted", shape = 0, radius = cloud.x.length > 60 ? 2.8 : 4.5 } = cloud;
  return (camera) => ({
    term: cloud.term,
    pieces: Array.from(drawnOf(cloud.x.length))
      .filter((i) => !Number.isNaN(at(cloud.x, i) + at(cloud.y, i) + at(cloud.z, i) + (classes?.[i] ?? 0)))
      .map((i) => ({
        depth: camera.depth(pointOf(cloud, i)) - (cloud.inFront ? 20 : 0),
        draw(pen) {
          const path = addShape(
            newPath(),
            classes?.[i] ?? shape,
            ...pen.pixel(camera.project(pointOf(cloud, i))),
            radius * pen.zoom,
          );
          pen.rows(cloud.x.length);
          if (cloud.hollow) pen.stroke(path, { ink, width: 1.3 });
          else pen.fill(path, classes?.[i] ?? ink, cloud.inFront ? 1 : 0.8);
        },
      })),
  });
}

/** A segment between each pair of points. */
export function rods(
  pairs: (readonly [Point3, Point3])[],
  { term, inFront, ...stroke }: Stroke & Pick<Cloud, "term" | "inFront">,
): Solid {
  return (camera) => ({
    term,
    pieces: pairs.map(([from, to]) => ({
      depth: (camera.depth(from) + camera.depth(to)) / 2 - (inFront ? 10 : 0),
      draw: (pen) => pen.stroke(segmentPath(pen.pixel(camera.project(from)), pen.pixel(camera.project(to))), stroke),
    })),
  });
}
