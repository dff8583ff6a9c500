import type { OddsTable } from "../../engine/core.ts";
import type { Fit } from "../../engine/models.ts";
import type { Readings } from "../../lab/lab.ts";
import { estimateOf, numbered } from "../../lab/readings.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";

type From = { result: Result };

function countsOf({ result }: From): OddsTable | undefined {
  if (result.view === "table") return result.odds;
  return result.view === "adjusted" ? result.crude : undefined;
}

const fitOf = ({ result }: From): Fit | undefined =>
  result.view === "adjusted" ? result.fits[1] : result.view === "counts" ? undefined : result.fit;

const ofGroup = (group: "baseline" | "compared"): Readings<typeof options, Result> => ({
  [`${group}_yes`]: [`Events in the ${group} group`, (from) => countsOf(from)?.[group].events],
  [`${group}_no`]: [`Others in the ${group} group`, (from) => countsOf(from)?.[group].others],
  [`${group}_risk`]: [`Risk in the ${group} group`, (from) => countsOf(from)?.[group].risk],
  [`${group}_odds`]: [`Odds in the ${group} group`, (from) => countsOf(from)?.[group].odds],
});

export const readings: Readings<typeof options, Result> = {
  odds_ratio: ["Odds ratio of the table", (from) => countsOf(from)?.oddsRatio],
  risk_ratio: ["Risk ratio of the table", (from) => countsOf(from)?.riskRatio],
  lower: ["Lower end of the odds ratio’s interval", (from) => countsOf(from)?.interval?.lower],
  upper: ["Upper end of the odds ratio’s interval", (from) => countsOf(from)?.interval?.upper],
  ...ofGroup("baseline"),
  ...ofGroup("compared"),
  adjusted_ratio: [
    "Adjusted odds ratio",
    ({ result }) => (result.view === "adjusted" ? result.effects[1]?.ratio : undefined),
  ],
  rise: ["Rise in the feature", ({ result }) => (result.view === "numeric" ? result.units : undefined)],
  rise_ratio: [
    "Odds ratio for that rise",
    ({ result }) => (result.view === "numeric" ? result.effect.ratio : undefined),
  ],
  ...numbered("theta#", "θ#", [0, 5], (from: From, j) => estimateOf(fitOf(from), j)),
};
