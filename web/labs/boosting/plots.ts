import { mean, minIndex, range } from "d3-array";
import { at } from "../../core/lists.ts";
import { gather, rowCount } from "../../data/table.ts";
import { dots, rings } from "../../plot/marks/dots.ts";
import { marker, starShape } from "../../plot/marks/labels.ts";
import { curve, rule, segments } from "../../plot/marks/lines.ts";
import type { NamedCurve } from "../../plot/marks/named-curves.ts";
import { valueWash } from "../../plot/marks/regions.ts";
import type { Plot } from "../../plot/plot.ts";
import { clamp, evenlySpaced, extent, padded, width } from "../../plot/span.ts";
import { figure, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import { onSample } from "../kit/data/sample.ts";
import { errorText } from "../kit/plots/error-curves.ts";
import { mapMarks } from "../kit/plots/maps.ts";
import { planePlot, probeHandle } from "../kit/plots/plane.ts";
import { settingPlot } from "../kit/plots/setting-plot.ts";
import { mostSlowRows, type Result, type SlowAnswer } from "./compute.ts";
import { type LabContext, mostRounds } from "./options.ts";

/** For each row of the table, its weight or the size of its residual, against the mean. */
function sizesOf({ round: { rows, weights, residuals }, isAdaboost, table }: Result): Float64Array {
  const own = isAdaboost ? weights : residuals.map(Math.abs);
  const [sizes, usual] = [new Float64Array(rowCount(table)).fill(1), mean(own) || 1];
  for (const [i, row] of rows.entries()) sizes[row] = clamp(at(own, i) / usual, [0.04, 16]);
  return sizes;
}

export function sumPlot(lab: LabContext, result: Result): Plot {
  const { plane, map, round, rounds, probe, steps, isAdaboost, fit } = result;
  const plot = planePlot(lab, plane, plane.classes && sizesOf(result));
  const [behind, inFront] = mapMarks(lab.data, plane, map);
  const isCurve = !plane.classes && plane.features.length === 1;
  const title = rounds === 0 ? "Before any tree" : `The sum of ${plural(rounds, "tree")}`;
  return {
    ...plot,
    title: plane.classes ? `${title}; area is ${isAdaboost ? "weight" : "residual"}` : title,
    marks: [
      behind,
      isCurve &&
        segments({
          x: gather(plane.across.values, round.rows),
          y: fit.cases.observed,
          toY: round.scores,
          ink: "warn",
          width: 1,
          opacity: 0.35,
          term: "residual",
        }),
      plot.points,
      inFront,
      probeHandle(
        plane,
        probe,
        `score ${figure(steps[rounds], 3)}`,
        (to) => lab.set({ probe: to }),
        isCurve ? steps[rounds] : undefined,
      ),
    ],
    description: `${title}. ${plot.description}`,
  };
}

export function nextPlot(lab: LabContext, result: Result, { map, wrong }: NonNullable<Result["next"]>): Plot {
  const {
    plane,
    round: { rows, residuals },
    rounds,
    isAdaboost,
    fit,
  } = result;
  const [x, y] = [gather(plane.across.values, rows), gather(plane.up.values, rows)];
  const ids = Array.from(rows, (row) => at(lab.data.ids, row));
  const shared = {
    id: "next",
    x: plane.across.axis,
    numbers: [
      [plane.features[0], x],
      isAdaboost ? ["Weight", result.round.weights] : ["Residual", residuals],
    ] as Plot["numbers"],
  };
  const title = `Tree ${rounds + 1}, ${isAdaboost ? "and its mistakes" : "fitted to the residuals"}`;
  // The axis stays as it began, so that the residuals can be seen to shrink.
  const reach = width(extent(fit.cases.observed)) * 0.62 || 1;
  if (!plane.classes && plane.features.length === 1) {
    return {
      ...shared,
      title,
      y: { title: "residual", domain: padded(extent([-reach, reach], residuals), 0.02) },
      marks: [
        rule({ y: 0, ink: "muted", width: 1 }),
        dots({ x, y: residuals, ids, ink: "warn", opacity: 0.5, term: "residual" }),
        curve({ x: evenlySpaced(map.x, map.columns), y: map.values ?? [], ink: "ink", width: 2.25, term: "tree" }),
      ],
      description: `${title}. It gives from ${extent(map.values ?? [])
        .map((end) => figure(end, 3))
        .join(" to ")}.`,
    };
  }
  const sizes = gather(sizesOf(result), rows);
  const behind = map.values
    ? [valueWash({ ...map, values: map.values }, [-reach / 2, reach / 2])]
    : mapMarks(lab.data, plane, map, "tree");
  return {
    ...shared,
    title,
    y: plane.up.axis,
    legend: plane.classes
      ? []
      : [
          { label: "too high", ink: 0, symbol: 0 },
          { label: "too low", ink: 1, symbol: 1 },
        ],
    marks: [
      ...behind,
      dots({ x, y, ids, sizes, classes: residuals.map((residual) => Number(residual > 0)) }),
      isAdaboost && rings({ x, y, chosen: wrong, term: "wrong" }),
    ],
    description: `${title}.${isAdaboost ? ` It gets ${plural(wrong.length, "point")} wrong.` : ""}`,
  };
}

export const bestRound = ([own]: SlowAnswer): number | undefined => own && minIndex(own.validated);

export function errorsPlot(
  lab: LabContext,
  { plane, table }: Result,
  findings: SlowAnswer = [],
  pending: boolean,
): Plot {
  const [[own, other], x, best] = [findings, range(1, mostRounds + 1), bestRound(findings)];
  const line = (name: string, y: Float64Array, look: object): NamedCurve => ({ name, x, y: y.slice(1), ...look });
  const curves = own
    ? [
        line("held out", own.validated, { ink: "accent", width: 2.25 }),
        line("training", own.training, { ink: "muted", width: 1.5, dashed: true }),
        ...(other ? [line(`at rate ${short(other.rate)}`, other.validated, { ink: "ink", width: 1 })] : []),
      ]
    : [];
  const [low, high] = extent(own?.validated.slice(1) ?? []);
  return settingPlot({
    id: "errors",
    title:
      own || pending
        ? `Held-out error${onSample(table, mostSlowRows)}: ${errorText(own?.validated[lab.options.rounds], !!plane.classes)}`
        : "A class has too few rows to hold some out",
    x: { title: "rounds", domain: [0.9, 1.1 * mostRounds], log: true, whole: true },
    y: {
      title: plane.classes ? "% wrong" : "MSE",
      domain: padded(
        [0, Math.max(plane.classes ? high : Math.min(high, 4 * low), own?.validated.at(-1) ?? 0) || high || 0.1],
        0.08,
      ),
      times: plane.classes ? 100 : 1,
    },
    curves,
    pending,
    behind: [own && !!best && marker({ at: [best, at(own.validated, best)], shape: starShape, radius: 4.5 })],
    value: Math.max(1, lab.options.rounds),
    set: (to) => lab.set({ rounds: Math.round(clamp(to, [1, mostRounds])) }),
    description: own
      ? `Error against the number of rounds. Held out, it is least after ${best}, where it is ${errorText(own.validated[best ?? 0], !!plane.classes)}.`
      : "The error against the number of rounds is not known.",
  });
}
