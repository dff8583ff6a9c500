import { at } from "../../core/lists.ts";
import type { GroupOdds } from "../../engine/core.ts";
import type { View } from "../../lab/view.ts";
import { coefficientTable } from "../../learners/glm/summary.ts";
import type { Span } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { handle } from "../../plot/marks/handle.ts";
import { label, marker } from "../../plot/marks/labels.ts";
import { arrow, curve, rule } from "../../plot/marks/lines.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { along, clamp, extent, padded } from "../../plot/span.ts";
import { digitsApart, figure, percent, short } from "../../text/numbers.ts";
import { bracketed, highlight, joined, num, type Tex, tex } from "../../text/rich.ts";
import type { Section, Some } from "../../view/blocks.ts";
import type { TableResult } from "./compute.ts";
import { countAt, countsPanel, setCells } from "./counts.ts";
import { logOddsOf } from "./log-odds.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

const rowsOf = ({ odds }: TableResult): GroupOdds[] => [odds.baseline, odds.compared];

function mosaic(lab: LabContext, result: TableResult): Plot {
  const { groups, outcomes } = result;
  const totals = [0, 2].map((cell) => countAt(result, cell) + countAt(result, cell + 1));
  const split = at(totals, 0) / (at(totals, 0) + at(totals, 1));
  const columns: Span[] = [
    [0, split],
    [split + 0.03, 1.03],
  ];
  const column = (x: Span, g: number): Mark[] => {
    const [total, events] = [at(totals, g), countAt(result, 2 * g + 1)];
    const share = events / total;
    const tile = (outcome: number, y: Span): Mark =>
      box({
        x,
        y,
        ink: outcome,
        opacity: 0.3,
        outline: outcome,
        term: `cell${2 * g + outcome}`,
        label: [short(countAt(result, 2 * g + outcome)), at(outcomes, outcome)],
      });
    const resize = (height: number): void =>
      setCells(lab, result, (counts) => {
        const size = at(counts, 2 * g) + at(counts, 2 * g + 1);
        const count = Math.round(clamp(height, [0, 1]) * size);
        return { [2 * g]: size - count, [2 * g + 1]: count };
      });
    return [
      tile(0, [share, 1]),
      tile(1, [0, share]),
      handle({
        name: g === 0 ? "baseline" : "compared",
        term: `odds${g}`,
        at: [along(x, 0.82), share],
        along: "y",
        stride: { y: 1 / total },
        description: `${groups[g]}: ${short(events)} of ${short(total)} ${outcomes[1]}`,
        move: ([, y]) => resize(y),
      }),
    ];
  };
  const told = totals.map((total, g) => `${groups[g]}: ${short(countAt(result, 2 * g + 1))} of ${short(total)}`);
  return {
    id: "mosaic",
    title: "Mosaic: area is count",
    x: {
      title: "",
      domain: [-0.01, 1.04],
      ticks: columns.map((x, g) => ({ value: along(x, 0.5), label: at(groups, g) })),
    },
    y: {
      title: `share with the event`,
      domain: [-0.005, 1.005],
      ticks: [0, 0.25, 0.5, 0.75, 1].map((value) => ({ value, label: percent(value, 0) })),
    },
    marks: columns.flatMap(column).sort((a, b) => Number(!!a.targets) - Number(!!b.targets)),
    description: `Mosaic of the event “${outcomes[1]}”. ${told.join("; ")}. The odds ratio is ${words.ratio(result.odds.oddsRatio)}.`,
    numbers: [
      ["Group", groups],
      ...[1, 0].map(
        (outcome) => [at(outcomes, outcome), [countAt(result, outcome), countAt(result, 2 + outcome)]] as const,
      ),
    ],
  };
}

function logitPlot(result: TableResult): Plot {
  const { groups, fit } = result;
  const heights = rowsOf(result).map(({ logOdds }) => logOdds);
  const [low = 0, high = 0] = heights;
  const [intercept, slope] = fit?.status === "ok" ? logOddsOf(fit) : [];
  const finite = heights.every(Number.isFinite);
  return {
    id: "logit",
    title: "The logistic fit to the same rows",
    x: {
      title: "",
      domain: [-0.75, 1.75],
      ticks: groups.map((name, value) => ({ value, label: `${name} (x = ${value})` })),
    },
    y: { title: "log-odds", domain: padded(extent(heights, [0]), 0.18) },
    marks: [
      rule({ y: 0, ink: "faint" }),
      finite && curve({ x: [0, 1], y: heights, ink: "ink", width: 1.5 }),
      ...(intercept === undefined
        ? [label({ text: "no finite estimate", at: [0.5, 0], offset: [0, 0.9], ink: "warn" })]
        : [
            curve({ x: [0, 1], y: [low, low], ink: "muted", width: 1, dashed: true }),
            arrow({ from: [0, 0], to: [0, low], ink: "accent", term: "odds0" }),
            arrow({ from: [1, low], to: [1, high], ink: "accent", term: "ratio" }),
            label({
              text: `θ₀ = ${figure(intercept, 3, 3)}`,
              at: [0, low / 2],
              offset: [-0.6, 0],
              ink: "accent",
              term: "odds0",
            }),
            label({
              text: `θ₁ = ${figure(slope, 3, 3)}`,
              at: [1, (low + high) / 2],
              offset: [0.6, 0],
              ink: "accent",
              term: "ratio",
            }),
          ]),
      ...heights.map((height, g) => marker({ at: [g, height], radius: 3.5, term: `odds${g}` })),
    ],
    description: `Log-odds are ${figure(low)} for ${groups[0]} and ${figure(high)} for ${groups[1]}.`,
    numbers: [
      ["Group", groups],
      ["Odds", rowsOf(result).map(({ odds }) => odds)],
      ["Log-odds", heights],
    ],
  };
}

const ratioTex = (value: number | undefined): Tex => num(value, digitsApart([value, 1], 2, 2), 2);

const fraction = (above: number, below: number, cell: number, belowTerm = `cell${cell - 1}`): Tex =>
  tex`\frac{${highlight(`cell${cell}`, tex`${above}`)}}{${highlight(belowTerm, tex`${below}`)}}`;

function formula(result: TableResult): Some<Tex[]> {
  const { odds, groups, fit, effects } = result;
  const [first, second] = rowsOf(result).map((row, g) => highlight(`odds${g}`, num(row.odds, 3))) as [Tex, Tex];
  const each = rowsOf(result).map(
    ({ events, others }, g) =>
      tex`\text{odds}_{${at(groups, g)}} = ${fraction(events, others, 2 * g + 1)} = ${g ? second : first}\qquad`,
  );
  const [intercept, slope] = fit ? logOddsOf(fit) : [];
  return [
    [...each, tex`\text{odds ratio} = \frac{${second}}{${first}} = ${highlight("ratio", ratioTex(odds.oddsRatio))}`],
    effects.length > 0 && [
      tex`e^{\theta_0} = e^{${num(intercept, 3, 3)}} = ${highlight("odds0", num(effects[0]?.ratio, 3))}\qquad`,
      tex`e^{\theta_1} = e^{${num(slope, 3, 3)}} = ${highlight("ratio", ratioTex(effects[1]?.ratio))}`,
    ],
  ];
}

function sections(result: TableResult): Some<Section> {
  const { odds, fit, groups } = result;
  const { baseline, compared, standardError, interval } = odds;
  const cells = [baseline.events, baseline.others, compared.events, compared.others];
  const inverses = joined(
    cells.map((count, i) => tex`\frac{1}{${highlight(`cell${i ^ 1}`, tex`${count}`)}}`),
    "+",
  );
  const risks = rowsOf(result).map(
    ({ events, total, risk }, g) =>
      tex`\text{risk}_{${at(groups, g)}} = ${fraction(events, total, 2 * g + 1, `odds${g}`)} = ${num(risk, 3)}\qquad`,
  );
  return [
    {
      id: "risk",
      title: "The risk ratio is not the odds ratio",
      blocks: [
        { text: words.risk },
        { math: risks },
        {
          math: [
            tex`\text{risk ratio} = \frac{${num(compared.risk, 3)}}{${num(baseline.risk, 3)}} = ${ratioTex(odds.riskRatio)}`,
          ],
        },
      ],
    },
    interval && {
      id: "interval",
      title: "How sure is it?",
      blocks: [
        { text: words.interval },
        { math: [tex`\text{SE} = \sqrt{${inverses}}`, tex`{}= ${num(standardError, 3)}`] },
        {
          math: [
            tex`e^{${bracketed(num(odds.logOddsRatio, 3, 3))} \,\pm\, 1.96 \times ${num(standardError, 3)}}`,
            tex`{}= ${words.range(interval)}`,
          ],
        },
      ],
    },
    fit?.status === "ok" && {
      id: "fit",
      title: "The same table as a logistic model",
      wide: true,
      blocks: [{ text: words.sameRows(result) }, { table: coefficientTable(fit) }],
    },
  ];
}

export function tableView(lab: LabContext, result: TableResult): View {
  const { odds } = result;
  const { corrected } = lab.options;
  const correct = {
    label: corrected ? "Take the 0.5 away" : "Add 0.5 to every cell",
    press: () => lab.set((now) => ({ corrected: !now.corrected })),
  };
  const bar = (label: string, value: number | undefined, term: string) => ({
    label,
    term,
    value: Number.isFinite(value) ? (value as number) : 0,
    text: words.ratio(value),
    ink: term === "ratio" ? ("accent" as const) : ("muted" as const),
  });
  return {
    layout: "pair",
    stage: [mosaic(lab, result), countsPanel(lab, result), logitPlot(result)],
    formula: formula(result),
    notices: [
      odds.hasEmptyCell && { tone: "warn", text: words.emptyCell(result, corrected), action: correct },
      odds.interval && { tone: "info", text: words.headline(result, odds.interval) },
    ],
    readout: [
      { bars: [bar("Odds ratio", odds.oddsRatio, "ratio"), bar("Risk ratio", odds.riskRatio, "risk")] },
      { aside: words.unrounded },
    ],
    sections: sections(result),
    dropped: result.dropped,
    withoutData: lab.options.counts !== null,
  };
}
