import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { kept } from "../../plot/kept.ts";
import { dots } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { rule } from "../../plot/marks/lines.ts";
import { newPath } from "../../plot/paths.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { figure } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import { describeRow, rowName } from "../kit/plots/points.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";

type Tree = NonNullable<Result["tree"]>;

interface Layout {
  /** The points from left to right. */
  order: number[];
  /** Where a side of a merge stands, how high, and one of its points. */
  top(side: number): [x: number, y: number, point: number];
}

/** As in R, a side of −i is the i-th point, and one of i is the i-th merge. */
function layoutOf({ merges, heights }: Tree): Layout {
  const [order, waiting]: [number[], number[]] = [[], [heights.length || -1]];
  for (let side = waiting.pop(); side; side = waiting.pop()) {
    if (side < 0) order.push(-1 - side);
    else waiting.push(at(merges, 2 * side - 1), at(merges, 2 * side - 2));
  }
  const places = new Map(order.map((point, place) => [point, place]));
  const joints: ReturnType<Layout["top"]>[] = [];
  const top: Layout["top"] = (side) => (side < 0 ? [places.get(-1 - side) ?? 0, 0, -1 - side] : at(joints, side - 1));
  for (const [i, height] of heights.entries()) {
    const [left, right] = [top(at(merges, 2 * i)), top(at(merges, 2 * i + 1))];
    joints.push([(left[0] + right[0]) / 2, height, left[2]]);
  }
  return { order, top };
}

const branches = ({ codes, k }: Result, { merges, heights }: Tree, { top }: Layout): Mark => ({
  contents: range(heights.length)
    .slice(-8)
    .reverse()
    .map((i) => ({ kind: "spot", noun: "high join of two branches", at: [top(i + 1)[0], at(heights, i)] })),
  draw(pen) {
    const paths = new Map<number, Path2D>();
    for (const [i, height] of heights.entries()) {
      const [[x0, y0, point], [x1, y1]] = [top(at(merges, 2 * i)), top(at(merges, 2 * i + 1))];
      const cluster = i > heights.length - k ? -1 : at(codes, point);
      const path = paths.get(cluster) ?? newPath();
      path.moveTo(...pen.pixel([x0, y0]));
      for (const corner of [
        [x0, height],
        [x1, height],
        [x1, y1],
      ] as const)
        path.lineTo(...pen.pixel(corner));
      paths.set(cluster, path);
    }
    for (const [cluster, path] of paths)
      pen.stroke(path, { ink: cluster < 0 ? "muted" : cluster, width: heights.length > 80 ? 1 : 1.75 });
  },
});

export function dendrogram(lab: LabContext, result: Result, tree: Tree): Plot {
  const { heights, merges, rows, cut } = tree;
  const layout = kept(merges, "layout", () => layoutOf(tree));
  const { order } = layout;
  const [places, floor, ids] = [
    range(order.length),
    order.map(() => 0),
    order.map((point) => at(lab.data.ids, at(rows, point))),
  ];
  const describe = (place: number): string =>
    describeRow(lab.data, at(rows, at(order, place)), [lab.options.x, lab.options.y]);
  const highest = (heights.at(-1) ?? 0) || 1;
  const ticks =
    order.length > 20
      ? []
      : order.map((point, value) => ({ value, label: `${at(lab.data.ids, at(rows, point)) + 1}` }));
  const sideName = (side: number): string => (side < 0 ? rowName(lab.data, at(rows, -1 - side)) : `Merge ${side}`);
  return {
    id: "dendrogram",
    title: `The cut leaves ${plural(result.k, "cluster")}`,
    x: { title: "rows", domain: [-1 - order.length / 50, 1.06 * order.length], ticks },
    y: { title: "distance at which they join", domain: [-0.03 * highest, 1.1 * highest] },
    marks: [
      branches(result, tree, layout),
      dots({
        x: places,
        y: floor,
        classes: order.map((point) => at(result.codes, point)),
        ids,
        radius: order.length > 60 ? 1.5 : 4,
        targets: { name: "leaves", x: places, y: floor, ids, describe },
      }),
      rule({ y: cut, ink: "accent", dashed: true, width: 1.5, term: "cut" }),
      handle({
        name: "cut",
        term: "cut",
        at: [1.02 * order.length, cut],
        along: "y",
        spans: true,
        description: `Cut at ${figure(cut, 3)}: ${plural(result.k, "cluster")}`,
        move: ([, height]) => lab.set({ cut: Math.max(0, height) }),
      }),
    ],
    description: `A dendrogram of ${plural(order.length, "row")}. The last two groups join at ${figure(heights.at(-1), 3)}.`,
    numbers: [
      ["Merge", range(1, heights.length + 1)],
      ["Of", () => range(heights.length).map((i) => sideName(at(merges, 2 * i)))],
      ["And", () => range(heights.length).map((i) => sideName(at(merges, 2 * i + 1)))],
      ["Height", heights],
    ],
  };
}
