import { at } from "../../core/lists.ts";
import { defineLab } from "../../lab/lab.ts";
import { withColumn } from "../../text/labels.ts";
import { percent, short } from "../../text/numbers.ts";
import { highlight, joined, type Tex, tex } from "../../text/rich.ts";
import type { TextTable } from "../../view/blocks.ts";
import { ownPlane } from "../kit/controls/own-columns.ts";
import { manyClassPlanes } from "../kit/controls/presets.ts";
import { planeFields } from "../kit/controls/tasks.ts";
import { notesOn } from "../kit/fits.ts";
import { classKey, inksOf, type Labelling } from "../kit/plots/classes.ts";
import { plainPlot, probeRow } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { compute, drawParts, type Result, type Scheme, slowRequestOf } from "./compute.ts";
import lesson from "./lesson.md";
import { options } from "./options.ts";
import { partPlots, schemePlot } from "./plots.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

const numbersOf = ({ probed }: Scheme): number[] => [...(probed.scores ?? probed.probabilities ?? [])];

const written = ({ method }: Scheme, value: number): string =>
  method === "one-vs-one" ? short(value) : value.toFixed(3);

function formula(scheme: Scheme, target: string): Tex[] {
  const { method, probed } = scheme;
  const what = { "one-vs-all": "scores", "one-vs-one": "votes", softmax: "probabilities" }[method];
  const all = numbersOf(scheme).map((value) => tex`${written(scheme, value)}`);
  const values = all.length > 8 ? [...all.slice(0, 7), tex`\ldots`] : all;
  return [
    highlight(method, tex`${words.names[method]}`),
    tex`\text{ ${what}:}\quad`,
    tex`\arg\max(${joined(values, ",\\;")})`,
    tex`\;\to\; ${withColumn(target, probed.labels?.[0] ?? "")}`,
  ];
}

function probeTable({ plane, schemes }: Result): TextTable {
  const { classes } = at(schemes, 0).fit;
  const inks = inksOf(plane.classes as Labelling, classes);
  const heads = { "one-vs-all": "Score", "one-vs-one": "Votes", softmax: "Softmax" };
  return {
    caption: "Scores and votes at the probe",
    head: [
      { content: "Probe", term: "probe" },
      ...schemes.map(({ method }) => ({ content: heads[method], term: method })),
    ],
    rows: [
      ...classes.map((name, k) => ({
        cells: [
          { content: name, ink: at(inks, k), symbol: at(inks, k) },
          ...schemes.map((scheme) => {
            const text = written(scheme, at(numbersOf(scheme), k));
            return scheme.probed.codes?.[0] === k ? { content: { strong: text }, ink: "accent" as const } : text;
          }),
        ],
      })),
      {
        cells: [
          "Sum",
          ...schemes.map((scheme) =>
            written(
              scheme,
              numbersOf(scheme).reduce((sum, value) => sum + value),
            ),
          ),
        ],
      },
    ],
  };
}

export const multiclass = defineLab({
  id: "multiclass",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: manyClassPlanes,
  own: (kinds) => {
    const { target, ...rest } = kinds;
    const categories = kinds.categories.length > 0 ? kinds.categories : kinds.coded.slice(-1);
    const plane = ownPlane(target && kinds.coded.includes(target) ? kinds : { ...rest, categories });
    return typeof plane === "object" && plane.y && [...kinds.categories, ...kinds.coded].includes(plane.target)
      ? plane
      : "two columns of numbers, and one of text or codes for the classes";
  },
  shows: ({ spec, target, classes, numbers: [x, y] }) =>
    spec.model === "logistic" && classes > 2 && !!x && !!y && { x, y, target, softmax: true },
  compute,
  slow: { request: (_, result: Result) => slowRequestOf(result), run: drawParts },

  controls: (lab) => ({
    main: [lab.dataField(), lab.field("softmax"), lab.field("hatched")],
    more: planeFields(lab, { oneFeature: false }),
  }),

  view(lab, result, later) {
    const drawn = `${later?.request.axes.features}` === `${result.plane.features}` ? (later?.answer ?? []) : [];
    const { schemes } = result;
    const [all, pairs] = schemes as [Scheme, Scheme];
    const count = all.fit.classes.length;
    const separation = words.separation(schemes);
    return {
      layout: "row",
      stage: schemes.map((scheme, i) => schemePlot(lab, result, scheme, i === 0)),
      below: [
        {
          key: [
            ...classKey(result.plane.classes?.names ?? []),
            lab.options.hatched && { label: "unclaimed", ink: "muted", symbol: "hatch", term: "unclaimed" },
            lab.options.hatched && {
              label: "claimed twice, or a tied vote",
              ink: "warn",
              symbol: "backhatch",
              term: "shared",
            },
          ],
        },
      ],
      formula: schemes.map((scheme) => formula(scheme, result.plane.target)),
      notices: [
        count === 2 && { tone: "info", text: words.onlyTwo },
        (pairs.probed.claims?.[0] ?? 0) > 1 && { tone: "info", text: words.tiedVote(result.plane.target, pairs) },
        separation ? { tone: "info", text: separation } : notesOn(all.fit),
      ],
      readout: [
        { table: probeTable(result) },
        {
          aside: `Right on the training rows: ${schemes.map(({ method, fit }) => `${method} ${percent(fit.metrics.accuracy)}`).join(", ")}.`,
        },
      ],
      sections: [
        {
          id: "one-vs-all",
          title: "The one-vs-all classifiers",
          wide: true,
          blocks: [
            { text: words.oneVsAll(count) },
            { plots: partPlots(result, "one-vs-all", drawn[0]) },
            words.notDrawn(all),
          ],
        },
        {
          id: "one-vs-one",
          title: "The one-vs-one classifiers",
          wide: true,
          blocks: [
            { text: words.oneVsOne(count, Math.max(1, pairs.fit.parts.length)) },
            { plots: partPlots(result, "one-vs-one", drawn[1]) },
            words.notDrawn(pairs),
          ],
        },
        { id: "softmax", title: "All at once", blocks: [{ text: words.softmax }] },
      ],
      models: schemes.map(({ method, fit }) => ({
        name: words.names[method],
        table: result.plane.table,
        spec: { model: "logistic", formula: fit.predictor.recipe.formula, multiclass: method },
        probe: probeRow(result.plane, result.probe),
      })),
      dropped: all.fit.dropped,
    };
  },

  fallbackPlot: plainPlot,
});
