import { at } from "../../core/lists.ts";
import { columnOf } from "../../data/table.ts";
import { defineLab } from "../../lab/lab.ts";
import { largestK } from "../../learners/knn/settings.ts";
import { rowTerm } from "../../plot/plot-group.ts";
import { clamp } from "../../plot/span.ts";
import { briefly, withColumn } from "../../text/labels.ts";
import { figure, short } from "../../text/numbers.ts";
import { highlight, num, type Tex, tex } from "../../text/rich.ts";
import type { Bar, Section } from "../../view/blocks.ts";
import { ownPlane } from "../kit/controls/own-columns.ts";
import { classifyingYesOrNo, planeFields, taskData, taskField } from "../kit/controls/tasks.ts";
import { notesOn } from "../kit/fits.ts";
import { inksOf } from "../kit/plots/classes.ts";
import { errorPlot } from "../kit/plots/error-curves.ts";
import { plainPlot } from "../kit/plots/plane.ts";
import { rowName } from "../kit/plots/points.ts";
import { code } from "./code.ts";
import { compute, errorsByK, isSampled, mostSlowRows, type Result, type SlowRequest } from "./compute.ts";
import lesson from "./lesson.md";
import { type LabContext, options } from "./options.ts";
import { answerOf, neighbourRows, neighboursPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

const votesFor = ({ probed }: Result, k: number): number[] =>
  Array.from(probed.probabilities ?? [], (share) => Number((share * k).toFixed(2)));

function formula(lab: LabContext, result: Result): Tex[][] {
  const { k, distance, standardize } = lab.options;
  const { probed, search, plane, fit } = result;
  const winner = probed.codes?.[0] ?? 0;
  const measure = {
    euclidean: tex`\sqrt{\Delta_1^2 + \Delta_2^2}`,
    manhattan: tex`|\Delta_1| + |\Delta_2|`,
    chebyshev: tex`\max(|\Delta_1|, |\Delta_2|)`,
  }[distance];
  const answer = plane.classes
    ? tex`\Pr(${withColumn(plane.target, at(fit.classes, winner))}) = ${highlight("votes", tex`${at(votesFor(result, k), winner)}`)} \,/\, ${k} = ${num(probed.probabilities?.[winner], 2, 2)}`
    : tex`\hat y = \text{the mean of ${highlight("votes", tex`${k}`)} neighbours} = ${num(probed.values?.[0])}`;
  return [
    [tex`${highlight("probe", tex`\text{At the probe:}`)}\quad`, answer],
    [
      tex`\textstyle d = ${plane.features.length === 2 ? measure : tex`|\Delta_1|`} \le ${highlight("ball", num(search.distances.at(-1), 3))}\qquad`,
      standardize
        ? tex`\Delta_j \text{ is in standard deviations}`
        : tex`\Delta_j \text{ is in the feature’s own units}`,
    ],
  ];
}

function sections(lab: LabContext, result: Result): Section[] {
  const { search, fit, plane } = result;
  const targets = columnOf(lab.data.table, plane.target).values;
  const count = (label: string, value: number, ink: Bar["ink"], term: string): Bar => ({
    label,
    value,
    text: `${short(value)} distances`,
    ink,
    term,
  });
  return [
    {
      id: "neighbours",
      title: "The nearest neighbours",
      blocks: [
        { text: words.method },
        {
          table: {
            caption: "The probe’s nearest neighbours",
            head: ["Neighbour", plane.target, "Distance", "Vote"],
            rows: neighbourRows(result)
              .slice(0, 7)
              .map((row, i) => ({
                term: rowTerm(at(lab.data.ids, row)),
                cells: [
                  rowName(lab.data, row),
                  String(targets[row]),
                  figure(search.distances[i], 3),
                  short(search.weights[i], 3),
                ],
              })),
          },
        },
        search.rows.length > 7 && { aside: `And ${short(search.rows.length - 7)} more.` },
      ],
    },
    {
      id: "search",
      title: "Finding them quickly",
      blocks: [
        { text: words.search },
        { bars: [count("Full scan", fit.n, "muted", "scan"), count("k-d tree", search.measured, "accent", "opened")] },
        { fields: [lab.field("cells", { id: "cells-again" })] },
      ],
    },
  ];
}

export const knn = defineLab({
  id: "knn",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: taskData,
  own: ownPlane,
  onChoosing: classifyingYesOrNo,
  shows: ({ spec, target, numbers: [x, y = ""] }) => {
    if (spec.model !== "knn" || !x) return false;
    const { k = 5, distance = "euclidean", standardize = true } = spec;
    return { x, y, target, k, distance, standardize };
  },
  compute,
  slow: { request: (_, { plane, spec }: Result): SlowRequest => ({ table: plane.table, spec }), run: errorsByK },

  controls: (lab) => ({
    main: [
      lab.dataField(),
      taskField(lab),
      lab.field("k"),
      lab.field("distance"),
      lab.field("standardize"),
      lab.field("unit", { label: `Multiply ${lab.options.x} by` }),
    ],
    more: [lab.field("cells"), ...planeFields(lab)],
  }),

  view(lab, result, later) {
    const { k, unit, standardize } = lab.options;
    const { plane, fit, search } = result;
    const tied = search.weights.filter((weight) => weight < 1).length;
    const inks = plane.classes ? inksOf(plane.classes, fit.classes) : [];
    const set = (value: number): void => lab.set({ k: Math.round(clamp(value, [1, Math.min(largestK, fit.n)])) });
    const setting = {
      name: "k",
      axis: { domain: [0.8, 1.2 * largestK] as const, log: true },
      value: k,
      set,
    };
    const bars = votesFor(result, k).map((value, j) => ({
      label: at(fit.classes, j),
      value,
      text: short(value),
      ink: at(inks, j),
      term: "votes",
    }));
    const shares = [...(result.probed.probabilities ?? [])];
    const level = fit.classes.filter((_, j) => (at(shares, j) - Math.max(...shares)) * k > -1e-9);
    const sampled = isSampled(plane.table);
    return {
      stage: [
        neighboursPlot(lab, result),
        bars.length > 0 && {
          id: "vote",
          title: `The vote goes to ${briefly(plane.target, answerOf(result))}`,
          blocks: [{ bars }],
        },
        {
          ...errorPlot(later?.answer, !later?.fresh, !!plane.classes, setting),
          ...(sampled && { title: `Error in a sample of ${short(mostSlowRows)} rows` }),
        },
      ],
      formula: formula(lab, result),
      notices: [
        notesOn(fit),
        level.length > 1 && { tone: "info", text: words.tiedVote(plane.target, level, answerOf(result)) },
        k === 1 && { tone: "info", text: words.one },
        unit !== 1 &&
          plane.features.length === 2 && { tone: "info", text: words.units(plane.features[0], unit, standardize) },
      ],
      readout: tied > 0 ? [{ aside: words.tie(tied) }] : undefined,
      sections: sections(lab, result),
      models: [
        {
          name: "Nearest neighbours",
          table: plane.table,
          spec: { ...result.spec, k },
          probe: result.row,
          ...(!sampled && { foldSeed: 1 }),
        },
      ],
      dropped: fit.dropped,
    };
  },

  fallbackPlot: plainPlot,
});
