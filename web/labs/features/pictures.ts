import { at } from "../../core/lists.ts";
import type { Plot } from "../../plot/plot.ts";
import { figure, percent } from "../../text/numbers.ts";
import type { Section, Some } from "../../view/blocks.ts";
import { histogramPlot } from "../kit/plots/distributions.ts";
import { mapMarks } from "../kit/plots/maps.ts";
import { planePlot } from "../kit/plots/plane.ts";
import { rankingPlot } from "../kit/plots/ranking.ts";
import type { Drawn, SlowAnswer } from "./compute.ts";
import { learnerNames } from "./learners.ts";
import type { LabContext } from "./options.ts";
import type { Ranking } from "./ranking.ts";

export function learnerPlots(lab: LabContext, { plane, learners }: Drawn): Plot[] {
  const plot = planePlot(lab, plane);
  return learners.map(({ map }, i) => {
    const [behind, inFront] = mapMarks(lab.data, plane, map, `learner${i}`);
    const title = at(learnerNames(!!plane.classes), i);
    return {
      ...plot,
      id: i === 0 ? "data" : `learner${i}`,
      title,
      legend: [],
      marks: [behind, plot.points, inFront],
      description: `${title}. ${plot.description}`,
    };
  });
}

export function rankingPlots(
  lab: LabContext,
  { associations, leak, target }: Ranking,
  found: SlowAnswer | undefined,
  pending: boolean,
): Some<Plot> {
  const { changed, kept } = lab.options;
  const shown = associations.filter(({ feature }) => changed || feature !== leak?.name);
  const bars = (all: { feature: string; value: number }[], digits: (value: number) => string) =>
    all.map(({ feature, value }, i) => ({
      name: feature,
      value,
      text: digits(value),
      term: `feature${associations.findIndex((each) => each.feature === feature)}`,
      ink: feature === leak?.name ? ("warn" as const) : leak || i < kept ? ("accent" as const) : ("muted" as const),
    }));
  const places = (value: number): string => (Number.isNaN(value) ? "–" : value.toFixed(2));
  const information = shown
    .map(({ feature, information: value }) => ({ feature, value }))
    .sort((a, b) => b.value - a.value);
  const gains = found?.chosen?.map(({ feature, gain: value }) => ({ feature, value })) ?? [];
  const selected = rankingPlot(
    "selection",
    "Forward selection, in order",
    { title: "fall in AIC" },
    bars(gains, (value) => figure(value, 3)),
  );
  const correlation = rankingPlot(
    "correlation",
    `Correlation with ${target}`,
    { title: "strength, without its sign" },
    bars(
      shown.map(({ feature, correlation: r }) => ({ feature, value: Math.abs(r) })),
      places,
    ),
  );
  return [
    correlation,
    rankingPlot("information", "Mutual information", { title: "bits" }, bars(information, places)),
    !leak && { ...selected, pending, y: { ...selected.y, domain: correlation.y.domain } },
  ];
}

export function histogramSection(
  lab: LabContext,
  { plane, after }: Drawn,
  { histograms, distances }: SlowAnswer,
): Section | undefined {
  if (!histograms) return undefined;
  if (!distances) {
    const names = [plane.features[0], at(after.terms, 0)];
    return {
      id: "skew",
      wide: true,
      title: "The column, and its logarithm",
      blocks: [{ plots: histograms.map((each, i) => histogramPlot(`histogram${i}`, at(names, i), "", each)) }],
    };
  }
  const plots = histograms.map((each, i): Plot => {
    const plot = histogramPlot(`distances${i}`, "distance, over the mean distance", "", each);
    return {
      ...plot,
      title: `With ${i === 0 ? 2 : 2 + lab.options.noise} columns`,
      x: { ...plot.x, domain: [0, 3] },
      y: { ...plot.y, title: "pairs of rows" },
    };
  });
  const [before, now] = distances.map(({ nearestToFarthest }) => percent(nearestToFarthest, 0));
  return {
    id: "distances",
    wide: true,
    title: "All distances become alike",
    blocks: [
      { plots },
      {
        text: `By “${plane.features.join("” and “")}” alone, a row’s nearest neighbour is on average ${before} as far away as its farthest. With the noise, it is ${now} as far.`,
      },
    ],
  };
}
