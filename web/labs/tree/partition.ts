// The tree as boxes in the plane of its features.
import { cross, greatest } from "d3-array";
import { at } from "../../core/lists.ts";
import { numbersOf } from "../../data/table.ts";
import type { Data } from "../../lab/lab.ts";
import { type Limit, type TreeNode, termOf } from "../../learners/tree/nodes.ts";
import type { Span } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { handle } from "../../plot/marks/handle.ts";
import { label, whenHighlighted } from "../../plot/marks/labels.ts";
import { curve, segments } from "../../plot/marks/lines.ts";
import { shadeOf } from "../../plot/marks/regions.ts";
import { beads, facet } from "../../plot/marks/solids.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { type Point3, type Solid, space } from "../../plot/space.ts";
import { along } from "../../plot/span.ts";
import { short } from "../../text/numbers.ts";
import { type Plane, planePlot, probeHandle } from "../kit/plots/plane.ts";
import { axisOf, spanOf } from "../kit/plots/points.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";

const boxesOf = ({ limits }: TreeNode, plane: Plane): [x: Span, y: Span][] =>
  cross(spansOf(limits[0], plane.across), spansOf(limits[1], plane.up));

/** Where a split's left child ends inside its parent. */
function cutOf(node: TreeNode, nodes: TreeNode[], plane: Plane, selected: boolean): Mark {
  const [own, other] = node.feature === 0 ? [plane.across, plane.up] : [plane.up, plane.across];
  const ends = (child: number): number[] => spansOf(at(nodes, child).limits[node.feature], own).flat();
  const places = ends(node.left).filter((end) => ends(node.left + 1).includes(end));
  const pieces = cross(places, spansOf(node.limits[1 - node.feature], other));
  const [fixed, from, to] = [
    pieces.map(([place]) => place),
    pieces.map(([, span]) => span[0]),
    pieces.map(([, span]) => span[1]),
  ];
  const style = {
    ink: selected ? "accent" : "ink",
    width: selected ? 3 : Math.max(1.3, 2.2 - 0.3 * node.path.length),
    term: termOf(node),
  } as const;
  return segments(
    node.feature === 0 ? { x: fixed, y: from, toY: to, ...style } : { x: from, toX: to, y: fixed, ...style },
  );
}

/** What goes behind the points, and what goes in front. */
export function partitionMarks(
  data: Data,
  plane: Plane,
  nodes: TreeNode[],
  selected?: TreeNode,
): [behind: Mark[], inFront: Mark[]] {
  const leaves = nodes.filter(({ left }) => left < 0);
  const steps = !plane.classes && plane.features.length === 1;
  const span = plane.classes ? undefined : spanOf(data, plane.target);
  const shade = (leaf: TreeNode): number => (span ? shadeOf(leaf.value, span) : 0.02 + 0.2 * leaf.value ** 2);
  const tiles = leaves.flatMap((leaf) =>
    boxesOf(leaf, plane).map(([x, y]) =>
      box({ x, y, ink: leaf.ink ?? "accent", opacity: steps ? 0 : shade(leaf), term: termOf(leaf) }),
    ),
  );
  const outlines = nodes.flatMap((node) =>
    boxesOf(node, plane).map(([x, y]) =>
      whenHighlighted(box({ x, y, opacity: 0.04, outline: "accent", term: termOf(node) })),
    ),
  );
  const cuts = nodes.filter(({ left }) => left >= 0).map((node) => cutOf(node, nodes, plane, node === selected));
  const treads = steps
    ? leaves.flatMap((leaf) =>
        boxesOf(leaf, plane).map(([x]) => curve({ x, y: [leaf.value, leaf.value], width: 3.5, term: termOf(leaf) })),
      )
    : [];
  return [tiles, [...cuts, ...treads, ...outlines]];
}

export function chooseSplit(lab: LabContext, { path }: TreeNode, feature: number, threshold: number): void {
  lab.set(({ chosen }) => ({
    chosen: [...chosen.filter((other) => !other.path.startsWith(path)), { path, feature, threshold }],
  }));
}

function splitHandle(lab: LabContext, { selected, plane }: Result): Mark | undefined {
  const { feature, threshold, limits } = selected;
  if (Number.isNaN(threshold)) return undefined;
  const beside = along(at(spansOf(limits[1 - feature], feature === 0 ? plane.up : plane.across), 0), 0.88);
  return handle({
    name: "split",
    term: termOf(selected),
    at: feature === 0 ? [threshold, beside] : [beside, threshold],
    along: feature === 0 ? "x" : "y",
    description: `Split at ${plane.features[feature]} ${short(threshold, 5)}`,
    move: (to) => chooseSplit(lab, selected, feature, at(to, feature)),
  });
}

/** Past three classes, washes are too alike to be told apart by a legend. Each is named in its largest box. */
function classNames(plane: Plane, nodes: TreeNode[]): Mark[] {
  const names = plane.classes?.names ?? [];
  const boxes = nodes
    .filter(({ left }) => left < 0)
    .flatMap((leaf) => boxesOf(leaf, plane).map(([x, y]) => ({ ink: leaf.ink, x, y })));
  return (names.length > 3 ? names : []).flatMap((text, k) => {
    const largest = greatest(
      boxes.filter(({ ink }) => ink === k),
      ({ x, y }) => (x[1] - x[0]) * (y[1] - y[0]),
    );
    return largest ? label({ text, at: [along(largest.x, 0.5), along(largest.y, 0.5)], bold: true }) : [];
  });
}

export function partitionPlot(lab: LabContext, result: Result): Plot {
  const { plane, nodes, selected, probe, route, fit } = result;
  const plot = planePlot(lab, plane);
  const [behind, inFront] = partitionMarks(lab.data, plane, nodes, selected);
  const leaf = route.at(-1) as TreeNode;
  return {
    ...plot,
    marks: [
      ...behind,
      plot.points,
      ...inFront,
      ...classNames(plane, nodes),
      splitHandle(lab, result),
      probeHandle(
        plane,
        probe,
        leaf.prediction,
        (to) => lab.set({ probe: to }),
        plane.classes ? undefined : leaf.value,
      ),
    ],
    description: `${plot.description} The tree has ${fit.metrics.leaves} leaves, and predicts ${leaf.prediction} at the probe.`,
  };
}

export function steppedSurface(lab: LabContext, { plane, nodes, fit }: Result): Plot {
  const z = axisOf(lab.data, plane.target);
  const blocks = nodes
    .filter(({ left }) => left < 0)
    .map(
      (leaf): Solid =>
        (camera) => ({
          term: termOf(leaf),
          pieces: boxesOf(leaf, plane).flatMap(([x, y]) => {
            const ring = [
              [x[0], y[0]],
              [x[1], y[0]],
              [x[1], y[1]],
              [x[0], y[1]],
            ] as const;
            const corner = (k: number, height: number): Point3 => [...at(ring, k % 4), height];
            const walls = [0, 1, 2, 3].map((k) =>
              facet(
                camera,
                [corner(k, leaf.value), corner(k + 1, leaf.value), corner(k + 1, z.domain[0]), corner(k, z.domain[0])],
                { ink: "muted", opacity: 0.04, edges: 0.25 },
              ),
            );
            return [
              ...walls,
              facet(
                camera,
                ring.map((_, k) => corner(k, leaf.value)),
                { opacity: 0.1 + shadeOf(leaf.value, z.domain), solid: true, edges: 0.9 },
              ),
            ];
          }),
        }),
    );
  const points = beads({
    x: plane.across.values,
    y: plane.up.values,
    z: numbersOf(lab.data.table, plane.target),
    radius: 2,
  });
  const { numbers } = planePlot(lab, plane);
  return {
    id: "surface",
    title: "The stepped surface (drag to turn)",
    ...space([plane.across.axis, plane.up.axis, z], { yaw: lab.options.yaw, pitch: lab.options.pitch, to: lab.set }, [
      ...blocks,
      points,
    ]),
    description: `The tree’s predictions of ${plane.target} as a surface of ${fit.metrics.leaves} flat steps.`,
    numbers,
  };
}

/** The stretches of an axis that a limit covers. */
function spansOf(limit: Limit | undefined, { axis: { domain }, levels = [] }: Plane["across"]): Span[] {
  if (!limit) return [domain];
  if ("from" in limit) return [[Math.max(limit.from, domain[0]), Math.min(limit.to, domain[1])]];
  const spans: [number, number][] = [];
  for (const [code, level] of levels.entries()) {
    if (!limit.levels.includes(level)) continue;
    const last = spans.at(-1);
    if (last?.[1] === code - 0.5) last[1]++;
    else spans.push([code - 0.5, code + 0.5]);
  }
  return spans;
}
