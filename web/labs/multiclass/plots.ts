import { at } from "../../core/lists.ts";
import { dots } from "../../plot/marks/dots.ts";
import { marker } from "../../plot/marks/labels.ts";
import { borders, classWash, hatching } from "../../plot/marks/regions.ts";
import type { Plot } from "../../plot/plot.ts";
import { figure, percent } from "../../text/numbers.ts";
import { eventChances } from "../kit/fits.ts";
import type { Labelling } from "../kit/plots/classes.ts";
import { classMapOf, mapMarks } from "../kit/plots/maps.ts";
import { planePlot, probeHandle } from "../kit/plots/plane.ts";
import type { Method, Result, Scheme, SlowAnswer } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

export function schemePlot(
  lab: LabContext,
  { plane, probe }: Result,
  { method, fit, map, probed }: Scheme,
  first: boolean,
): Plot {
  const { add, ...plot } = planePlot(lab, plane);
  const [wash, lines] = mapMarks(lab.data, plane, map, method);
  const claims = lab.options.hatched ? map.claims : undefined;
  const [unclaimed, shared] = [claims?.includes(0), claims?.some((count) => count > 1)];
  return {
    ...plot,
    ...(first && add && { add }),
    id: first ? "data" : method,
    title: words.names[method],
    legend: [],
    marks: [
      wash,
      claims && unclaimed && hatching(map, claims, (count) => count === 0, 1, "unclaimed"),
      claims && shared && hatching(map, claims, (count) => count > 1, -1, "shared"),
      plot.points,
      lines,
      probeHandle(plane, probe, `${words.names[method]} says ${probed.labels?.[0]}`, (to) => lab.set({ probe: to })),
    ],
    description: `${plot.description} ${words.names[method]} gets ${percent(fit.metrics.accuracy)} of them right, and calls the probe ${probed.labels?.[0]}.`,
  };
}

export function partPlots({ plane, probe }: Result, method: Method, parts: SlowAnswer[0] = []): Plot[] {
  const classes = plane.classes as Labelling;
  return parts.map(({ part, map, probed }, i): Plot => {
    const { name } = part;
    const [against = -1, own = -1] = map.classes.map((each) => classes.keys.indexOf(each));
    const inPlay = (code: number): boolean => code === own || code === against || against < 0;
    const regions = classMapOf(map, classes, [against < 0 ? "faint" : against, own]);
    const chance = figure(eventChances(probed)[0], 2);
    return {
      id: `${method}-${i}`,
      title: `${name}: ${chance}`,
      x: plane.across.axis,
      y: plane.up.axis,
      marks: [
        classWash(regions),
        dots({
          x: plane.across.values.map((x, row) => (inPlay(at(classes.codes, row)) ? x : Number.NaN)),
          y: plane.up.values,
          classes: classes.codes.map((code) => (code === own || code === against ? code : -1)),
          ink: "faint",
        }),
        borders(regions),
        marker({ at: probe, ink: "accent", term: "probe" }),
      ],
      description: `The classifier of ${name}. At the probe it gives ${map.classes[1]} a probability of ${chance}.`,
      numbers: [
        ["Term", part.coefficients.map(({ term }) => term)],
        ["Estimate", part.coefficients.map(({ estimate }) => estimate)],
      ],
    };
  });
}
