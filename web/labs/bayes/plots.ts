import { at } from "../../core/lists.ts";
import type { BayesClassifier } from "../../engine/core.ts";
import { ellipse } from "../../plot/marks/ellipse.ts";
import { rule } from "../../plot/marks/lines.ts";
import { namedCurves } from "../../plot/marks/named-curves.ts";
import { borders } from "../../plot/marks/regions.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { clamp, extent } from "../../plot/span.ts";
import { briefly, withColumn } from "../../text/labels.ts";
import { percent } from "../../text/numbers.ts";
import { inksOf } from "../kit/plots/classes.ts";
import { mapMarks } from "../kit/plots/maps.ts";
import { planePlot, probeHandle } from "../kit/plots/plane.ts";
import { settingPlot } from "../kit/plots/setting-plot.ts";
import { type Panel, type Result, triedPriors } from "./compute.ts";
import type { LabContext } from "./options.ts";

export const inksIn = ({ plane, fit }: Result): number[] => (plane.classes ? inksOf(plane.classes, fit.classes) : []);

function bayesBoundary({ cells, reach, codes, strengths }: BayesClassifier): Mark {
  const inks = Array.from({ length: strengths.length / codes.length }, (_, k) => k);
  const grid = { x: [-reach, reach], y: [-reach, reach], columns: cells, rows: cells } as const;
  return borders(
    { ...grid, inks, codes, strengths, shares: [] },
    { ink: "right", width: 2.25, dashed: true, term: "truth" },
  );
}

export function panelPlot(lab: LabContext, result: Result, { drawn }: Panel, extra: Mark[] = []): Plot {
  const { plane, truth } = result;
  const plot = planePlot(lab, plane);
  if (typeof drawn === "string") return plot;
  const [behind, inFront] = mapMarks(lab.data, plane, drawn.map);
  const rings = drawn.shapes.flatMap(({ mean, sd, correlation }, k) =>
    (plane.features.length === 2 && mean.length === 2 ? [1, 2] : []).map((far) =>
      ellipse({
        centre: mean,
        reach: sd.map((each) => far * each),
        correlation: correlation[0]?.[1] ?? 0,
        ink: at(inksIn(result), k),
        width: far === 1 ? 2.25 : 1.25,
        term: "density",
      }),
    ),
  );
  return {
    ...plot,
    legend: [
      ...(plot.legend ?? []),
      truth && { label: "Bayes boundary", ink: "right", symbol: "dashes", term: "truth" },
    ],
    marks: [behind, plot.points, ...rings, inFront, truth && bayesBoundary(truth), ...extra],
  };
}

export function mainPlot(lab: LabContext, result: Result): Plot {
  const { plane, probe, panels, working } = result;
  const answer = working.probed.labels?.[0] ?? "";
  const plot = panelPlot(lab, result, at(panels, 0), [
    probeHandle(plane, probe, answer, (to) => lab.set({ probe: to })),
  ]);
  return {
    ...plot,
    description: `${plot.description} At the probe the likeliest is ${withColumn(plane.target, answer)}.`,
  };
}

export const setPrior =
  (lab: LabContext) =>
  (to: number): void =>
    lab.set({ prior: Math.round(100 * clamp(to, [0.01, 0.99])) / 100 });

export function priorPlot(lab: LabContext, result: Result): Plot {
  const {
    fit,
    plane,
    working: { priors, byPrior, probed },
  } = result;
  const name = briefly(plane.target, at(fit.classes, 1));
  return settingPlot({
    id: "prior",
    title: `Drag the prior of ${name}`,
    x: { title: "prior", domain: [0, 1] },
    y: { title: "posterior", domain: [-0.05, 1.05] },
    curves: [{ name: "", x: triedPriors, y: byPrior, ink: at(inksIn(result), 1), width: 2.25, term: "posterior" }],
    height: probed.probabilities?.[1] ?? 0,
    value: at(priors, 1),
    set: setPrior(lab),
    description: `With a prior of ${percent(priors[1])}, the posterior of ${withColumn(plane.target, at(fit.classes, 1))} is ${percent(probed.probabilities?.[1])}.`,
  });
}

export function densitiesPlot(result: Result, { x, products }: NonNullable<Result["curves"]>): Plot {
  const { plane, fit, probe } = result;
  const lines = products.map((y, k) => ({
    name: briefly(plane.target, at(fit.classes, k)),
    x,
    y,
    ink: at(inksIn(result), k),
    width: 2.25,
    term: "density",
  }));
  return {
    id: "densities",
    title: "Prior × density",
    x: plane.across.axis,
    y: { title: "product", domain: [0, 1.25 * extent(...products)[1]] },
    marks: [rule({ x: probe[0], ink: "accent", width: 1, term: "probe" }), ...namedCurves(lines)],
    description: `Each class’s prior times its density, against ${plane.features[0]}. The highest curve wins.`,
    numbers: [[plane.features[0], x], ...lines.map(({ name, y }) => [name, y] as const)],
  };
}
