import { at } from "../../core/lists.ts";
import type { Prediction } from "../../engine/models.ts";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import { eventChances } from "../kit/fits.ts";
import { probeRow } from "../kit/plots/plane.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";

type From = Evidence<typeof options, Result>;

const [oneVsAll, oneVsOne, softmax] = [0, 1, 2];

const atProbe = ({ result }: From, scheme: number): Prediction => result.schemes[scheme]?.probed ?? {};

async function duel({ engine, result }: From, pair: number): Promise<number | undefined> {
  const part = at(result.schemes, oneVsOne).fit.parts[pair - 1];
  return part && eventChances(await engine.predict(part, probeRow(result.plane, result.probe)))[0];
}

export const readings: Readings<typeof options, Result> = {
  ...numbered("probe#", "x# of the probe", [1, 2], ({ result }: From, j) => result.probe[j - 1]),
  claims: ["One-vs-all classifiers that claim the probe", (from) => atProbe(from, oneVsAll).claims?.[0]],
  leaders: ["Classes with the most votes at the probe", (from) => atProbe(from, oneVsOne).claims?.[0]],
  classes: ["Classes", ({ result }) => at(result.schemes, oneVsAll).fit.classes.length],
  pairs: ["One-vs-one classifiers", ({ result }) => Math.max(1, at(result.schemes, oneVsOne).fit.parts.length)],
  n: ["Rows", ({ result }) => at(result.schemes, oneVsAll).fit.n],
  ...numbered(
    "score#",
    "One-vs-all score of class #",
    [1, 3],
    (from: From, k) => atProbe(from, oneVsAll).scores?.[k - 1],
  ),
  ...numbered("votes#", "Votes for class #", [1, 3], (from: From, k) => atProbe(from, oneVsOne).scores?.[k - 1]),
  ...numbered("duel#", "Probability of the later class of pair #", [1, 3], duel),
  ...numbered("z#", "Softmax score of class #", [1, 3], (from: From, k) => atProbe(from, softmax).strengths?.[k - 1]),
  ...numbered(
    "p#",
    "Softmax probability of class #",
    [1, 3],
    (from: From, k) => atProbe(from, softmax).probabilities?.[k - 1],
  ),
};
