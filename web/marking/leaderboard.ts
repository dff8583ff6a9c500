// A contest's models in order of their scores on the rows that were kept back.
import { sort } from "d3-array";
import type { Metric } from "../engine/core.ts";
import { clamp } from "../plot/span.ts";
import { isMoreBetter, isShare } from "../workbench/index.ts";
import type { Intake } from "./intake.ts";
import type { Key, Outcome } from "./marker.ts";
import type { Marking } from "./marking.ts";
import type { Submission } from "./received.ts";

export interface Place extends NonNullable<Outcome["score"]> {
  submission: Submission;
  /** From 1. Equal scores share one. */
  rank: number;
  /** The ends of its 95 % interval. */
  lower: number;
  upper: number;
}

export interface Leaderboard extends NonNullable<Key["ranking"]> {
  places: Place[];
  /** How many gave an estimate, and how many of those were better than the real score. */
  estimates: number;
  hopeful: number;
}

const rangeOf = (metric: Metric): [number, number] =>
  metric === "r2"
    ? [Number.NEGATIVE_INFINITY, 1]
    : [0, isShare(metric) || metric === "auc" ? 1 : Number.POSITIVE_INFINITY];

/** A marking has a new intake whenever a score could change. */
const boards = new WeakMap<Intake, Map<number, Leaderboard | undefined>>();

export function leaderboardOf(marking: Marking, index: number): Leaderboard | undefined {
  const known = boards.get(marking.intake) ?? new Map();
  if (!known.has(index)) known.set(index, ranked(marking, index));
  if (marking.isMarked) boards.set(marking.intake, known);
  return known.get(index);
}

function ranked(marking: Marking, index: number): Leaderboard | undefined {
  const outcomes = marking.intake.submissions.map((submission) => ({
    submission,
    ...marking.markOf(submission, index).outcome,
  }));
  const contest = outcomes.find(({ key }) => key?.ranking)?.key?.ranking;
  if (!contest) return undefined;
  const loss = (value: number): number => Number((isMoreBetter(contest.metric) ? -value : value).toPrecision(12));
  const scored = sort(
    outcomes.flatMap(({ submission, score }) => (score && !Number.isNaN(score.value) ? { submission, ...score } : [])),
    ({ value }) => loss(value),
  );
  const places: Place[] = [];
  for (const [i, each] of scored.entries()) {
    const [before, end] = [
      places[i - 1],
      (side: number) => clamp(each.value + side * 1.96 * each.standardError, rangeOf(contest.metric)),
    ];
    places.push({
      ...each,
      rank: before && loss(before.value) === loss(each.value) ? before.rank : i + 1,
      lower: end(-1),
      upper: end(1),
    });
  }
  const gaps = places.flatMap(({ estimate, value }) => (estimate === undefined ? [] : loss(value) - loss(estimate)));
  return { ...contest, places, estimates: gaps.length, hopeful: gaps.filter((gap) => gap > 0).length };
}
