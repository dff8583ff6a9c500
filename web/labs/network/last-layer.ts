// The points as the last hidden layer has them.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { numbersOf } from "../../data/table.ts";
import { dots } from "../../plot/marks/dots.ts";
import { curve } from "../../plot/marks/lines.ts";
import { shadeOf } from "../../plot/marks/regions.ts";
import type { Plot } from "../../plot/plot.ts";
import { classKey } from "../kit/plots/classes.ts";
import { mapMarks } from "../kit/plots/maps.ts";
import { rowNames, spanOf } from "../kit/plots/points.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import type { Space } from "./space.ts";

export function spacePlot(
  { data }: LabContext,
  { plane, wiring }: Result,
  { names, domains, points: [x, y], grid, map }: Space,
): Plot {
  const { classes, target } = plane;
  const [behind, inFront] = map ? mapMarks(data, { ...plane, features: names }, map) : [];
  const side = Math.sqrt(grid?.[0].length ?? 0);
  const lines = range(0, side, 3).flatMap((k) => [
    range(side).map((i) => k * side + i),
    range(side).map((i) => i * side + k),
  ]);
  const shades = classes
    ? undefined
    : numbersOf(data.table, target).map((value) => 1.9 * shadeOf(value, spanOf(data, target)));
  return {
    id: "space",
    title: grid
      ? "The same points, after the last hidden layer"
      : `The last hidden layer’s ${wiring.layers.at(-2)?.length} units, flattened`,
    x: { title: names[0], domain: domains[0] },
    y: { title: names[1], domain: domains[1] },
    legend: classKey(classes?.names ?? []),
    marks: [
      behind,
      ...lines.map(
        (cells) =>
          grid &&
          curve({
            x: cells.map((cell) => at(grid[0], cell)),
            y: cells.map((cell) => at(grid[1], cell)),
            ink: "faint",
            width: 1,
            opacity: 0.6,
          }),
      ),
      dots({ x, y, classes: classes?.codes, shades, ids: data.ids }),
      inFront,
    ],
    description: `The points by ${names.join(" and ")}, which the network has worked out from ${plane.features.join(" and ")}.`,
    numbers: [rowNames(data), [names[0], x], [names[1], y]],
  };
}
