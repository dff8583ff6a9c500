import { at } from "../../core/lists.ts";
import type { GroupOdds, OddsTable } from "../../engine/core.ts";
import type { View } from "../../lab/view.ts";
import { coefficientTable } from "../../learners/glm/summary.ts";
import { marker } from "../../plot/marks/labels.ts";
import { curve, rule } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { percent, short } from "../../text/numbers.ts";
import { highlight, num, type Tex, tex } from "../../text/rich.ts";
import { notesOn } from "../kit/fits.ts";
import { classKey } from "../kit/plots/classes.ts";
import { type Estimate, intervalPlot } from "../kit/plots/interval-plot.ts";
import type { AdjustedResult } from "./compute.ts";
import { logOddsOf } from "./log-odds.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

type Row = { name: string; odds: OddsTable | undefined; term: string };

const pairOf = (odds: OddsTable | undefined): GroupOdds[] => (odds ? [odds.baseline, odds.compared] : []);

function ratesPlot(result: AdjustedResult, rows: Row[], stratum: string): Plot {
  const { groups, outcomes } = result;
  const largest = Math.max(...rows.flatMap(({ odds }) => pairOf(odds).map(({ total }) => total)));
  const risks = (g: number): (number | undefined)[] => rows.map(({ odds }) => pairOf(odds)[g]?.risk);
  const told = rows.map(
    ({ name }, i) => `${name}: ${groups.map((group, g) => `${group} ${percent(risks(g)[i], 0)}`).join(", ")}`,
  );
  return {
    id: "rates",
    title: "Area is group size",
    x: {
      title: stratum,
      domain: [-0.6, rows.length - 0.4],
      ticks: rows.map(({ name }, value) => ({ value, label: name })),
    },
    y: {
      title: `share “${outcomes[1]}”`,
      domain: [-0.04, 1.04],
      ticks: [0, 0.25, 0.5, 0.75, 1].map((value) => ({ value, label: percent(value, 0) })),
    },
    legend: classKey(groups),
    marks: [
      rule({ x: rows.length - 1.5, ink: "faint", width: 1 }),
      ...rows.flatMap(({ odds, term }, i) => {
        const pair = pairOf(odds);
        const x = [i - 0.17, i + 0.17];
        return [
          curve({ x: x.slice(0, pair.length), y: pair.map(({ risk }) => risk), ink: "muted", width: 1.5, term }),
          ...pair.map(({ risk, total }, g) =>
            marker({
              at: [at(x, g), risk],
              ink: g,
              shape: g,
              radius: Math.max(2.5, 17 * Math.sqrt(total / largest)),
              term,
            }),
          ),
        ];
      }),
    ],
    description: `The share “${outcomes[1]}” in each group. ${told.join("; ")}.`,
    numbers: [[stratum, rows.map(({ name }) => name)], ...groups.map((group, g) => [group, risks(g)] as const)],
  };
}

export function adjustedView(lab: LabContext, result: AdjustedResult): View {
  const { stratum } = lab.options;
  const { strata, crude, fits, effects, groups } = result;
  const parts = strata.map((each, i) => ({ ...each, term: `stratum${i}` }));
  const rows = [...parts, { name: "all", odds: crude, term: "crude" }];
  const names = ["crude", "adjusted"] as const;
  const finite = (k: number): boolean => at(fits, k).status !== "separated";
  const estimates: Estimate[] = [
    ...parts.map(({ name, odds, term }) => ({
      name,
      value: odds?.oddsRatio,
      interval: odds?.interval,
      ink: "muted" as const,
      term,
    })),
    ...names.map((name, k) => ({
      name,
      value: finite(k) ? effects[k]?.ratio : undefined,
      interval: effects[k]?.interval,
      ink: k ? ("accent" as const) : ("ink" as const),
      term: name,
    })),
  ];
  const line = (name: string, k: number): Tex[] => [
    tex`${k ? "Adjusted:" : "Crude:"}\quad`,
    tex`\operatorname{logit} p = \theta_0 + \theta_1 \cdot [${at(groups, 1)}] ${k ? tex`+ \theta_{${stratum}}` : tex``}\qquad`,
    finite(k)
      ? tex`e^{\theta_1} = e^{${num(logOddsOf(at(fits, k))[1], 3)}} = ${highlight(name, tex`${words.ratio(effects[k]?.ratio)}`)}`
      : tex`\text{no finite estimate}`,
  ];
  return {
    layout: "row",
    tryThis: words.tryAdjusted,
    stage: [
      ratesPlot(result, rows, stratum),
      intervalPlot("Odds ratios", `odds of ${groups[1]} over ${groups[0]} (log scale)`, estimates, { ratios: true }),
    ],
    formula: names.map(line),
    notices: [{ tone: "info", text: words.adjustment(result, stratum) }, notesOn(fits[1])],
    sections: [
      {
        id: "strata",
        title: "Why the two differ",
        blocks: [
          { text: words.confounding(stratum) },
          {
            table: {
              caption: "Counts in each stratum",
              head: [stratum, ...groups, "Odds ratio"],
              rows: rows.map(({ name, odds, term }) => ({
                term,
                cells: [
                  name,
                  ...(odds
                    ? pairOf(odds).map(({ events, total }) => `${short(events)} of ${short(total)}`)
                    : ["–", "–"]),
                  words.ratio(odds?.oddsRatio),
                ],
              })),
            },
          },
        ],
      },
      { id: "fit", title: "The adjusted model", blocks: [{ table: coefficientTable(fits[1]) }] },
    ],
    dropped: fits[1].dropped,
  };
}
