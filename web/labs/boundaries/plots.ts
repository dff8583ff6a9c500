import { at } from "../../core/lists.ts";
import { isGenerated } from "../../data/sources.ts";
import type { Span } from "../../plot/geometry.ts";
import { dots } from "../../plot/marks/dots.ts";
import { rule, straightLine } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { clamp, extent, padded } from "../../plot/span.ts";
import { figure, percent, short } from "../../text/numbers.ts";
import { eventChances } from "../kit/fits.ts";
import type { Labelling } from "../kit/plots/classes.ts";
import { mapMarks } from "../kit/plots/maps.ts";
import { planePlot, probeHandle } from "../kit/plots/plane.ts";
import { categoryPositions } from "../kit/plots/positions.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";

export function boundaryPlot(lab: LabContext, { plane, map, shown, probe, probed }: Result): Plot {
  const plot = planePlot(lab, plane);
  const [wash, line] = mapMarks(lab.data, plane, map, "boundary");
  const named = (axis: Plot["x"], symbol: string): Plot["x"] => ({
    ...axis,
    title: /^x\d$/.test(axis.title ?? "") ? symbol : `${symbol}: ${axis.title}`,
  });
  return {
    ...plot,
    title: `${percent(shown.metrics.accuracy)} right`,
    x: named(plot.x, "x₁"),
    y: named(plot.y, "x₂"),
    equalUnits: isGenerated(lab.data.source.name),
    marks: [
      wash,
      plot.points,
      line,
      probeHandle(plane, probe, `probability ${figure(eventChances(probed)[0], 3)}`, (to) => lab.set({ probe: to })),
    ],
    description: `${plot.description} The boundary, from ${shown.coefficients.length} coefficients, puts ${percent(shown.metrics.accuracy)} on their own side.`,
  };
}

/** The same points where the boundary is straight: on the squares' axes if they are all it takes, or else by their score. */
export function straightenedPlot(lab: LabContext, { plane, lifted, scores }: Result): Plot {
  const { names, codes } = plane.classes as Labelling;
  const common = { classes: codes, ids: lab.data.ids };
  if (!lifted) {
    const up = categoryPositions(lab.data, "", ["0", "1"], codes, true);
    const x = scores.map((score) => clamp(score, [-30, 30]));
    return {
      id: "straightened",
      title: "The same points by their score",
      x: {
        title: extent(scores).some((end) => Math.abs(end) > 30) ? "z (drawn no farther than ±30)" : "z",
        domain: padded(extent(x, [-1, 1])),
      },
      y: { ...up.axis, title: "y" },
      marks: [dots({ x, y: up.values, ...common }), rule({ x: 0, ink: "ink", width: 1.75, term: "boundary" })],
      description: `Each point’s score z. Those from 0 up are predicted to be ${names[1]}.`,
      numbers: [
        ["z", scores],
        ["y", codes],
      ],
    };
  }
  const { x, y, centre, theta } = lifted;
  const title = (symbol: string, shift: number): string =>
    shift === 0 ? `${symbol}²` : `(${symbol} ${shift > 0 ? "−" : "+"} ${short(Math.abs(shift), 3)})²`;
  // Far points would squeeze the line into a corner.
  const near = (values: Float64Array, j: number): Span => {
    const crossing = -at(theta, 0) / at(theta, j);
    const enclosed = at(theta, 1) * at(theta, 2) > 0 && crossing > 0;
    return padded([0, Math.min(extent(values)[1], enclosed ? 4 * crossing : Number.POSITIVE_INFINITY)]);
  };
  const [across, up] = [title("x₁", at(centre, 0)), title("x₂", at(centre, 1))];
  return {
    id: "straightened",
    title: "On the squares’ axes it is straight",
    x: { title: across, domain: near(x, 1) },
    y: { title: up, domain: near(y, 2) },
    marks: [
      dots({ x, y, ...common }),
      straightLine({
        theta: [-at(theta, 0) / at(theta, 2), -at(theta, 1) / at(theta, 2)],
        ink: "ink",
        width: 1.75,
        term: "boundary",
      }),
    ],
    description: `The same points on the axes ${across} and ${up}, where the boundary is a straight line.`,
    numbers: [
      [across, x],
      [up, y],
      ["y", codes],
    ],
  };
}
