import { listed } from "../../data/read/wording.ts";
import type { About } from "../../lab/lab.ts";
import { type Prose, prose } from "../../text/rich.ts";
import type { Block } from "../../view/blocks.ts";
import { type Method, mostParts, type Scheme } from "./compute.ts";

export const about: About = {
  title: "Multi-class classification",
  chapter: "Classification",
  terms: "one-vs-all, one-vs-rest, one-vs-one, softmax, multinomial",
  summary: "One-vs-all, one-vs-one and softmax, and where they disagree.",
  tryThis: "Drag the probe into a hatched region. How does each scheme decide there?",
  mainControls: ["hatched"],
};

export const names: Record<Method, string> = {
  "one-vs-all": "One-vs-all",
  "one-vs-one": "One-vs-one",
  softmax: "Softmax",
};

export const oneVsAll = (classes: number): Prose =>
  prose`One classifier for each class, against all the other rows: $N$ = ${classes} of them. The largest score wins. Each is fitted by itself, so the
    scores **need not add up to 1**: a place can be claimed by no class, or by two.`;

export const oneVsOne = (classes: number, pairs: number): Prose =>
  prose`One classifier for each pair, fitted to those two classes’ rows only: with $N$ = ${classes}, $N(N-1)/2$ = ${pairs}. Each votes, even far from
    its own classes. A tie goes to the class with the larger sum of probabilities.`;

export const notDrawn = ({ fit: { parts } }: Scheme): Block | false =>
  parts.length > mostParts && { aside: `The first ${mostParts} of the ${parts.length} are drawn; all of them count.` };

export function tiedVote(target: string, { fit, probed }: Scheme): string {
  const votes = [...(probed.scores ?? [])];
  const level = fit.classes.filter((_, k) => votes[k] === Math.max(...votes));
  return `At the probe the vote on ${target} is tied between ${listed(level)}. It goes to ${probed.labels?.[0]}, whose probabilities over all its pairs add up to the most.`;
}

export const softmax = prose`**Softmax** fits all the classes at once, with $\Pr(k) = e^{z_k} / \sum_j e^{z_j}$. Its probabilities always add up to 1, and it
  leaves no place unclaimed.`;

export const onlyTwo =
  "This target has two classes, so one classifier is enough and every scheme gives the same boundary.";

/** The separated classifiers of all the schemes, in one notice. */
export function separation(schemes: Scheme[]): Prose | undefined {
  const apart = schemes
    .filter(({ method }) => method !== "softmax")
    .flatMap(({ fit }) => fit.parts.filter(({ status }) => status === "separated").map(({ name }) => name));
  if (apart.length === 0) return undefined;
  const listed = apart.length > 4 ? `${apart.slice(0, 4).join("; ")}; and ${apart.length - 4} more` : apart.join("; ");
  return prose`**Separated:** ${listed}. No finite estimate exists there, so the fit shown is one that is very steep. The other classifiers are exact.`;
}
