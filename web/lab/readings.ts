// Ways to declare a lab's readings.
import { range } from "d3-array";
import type { Fit } from "../engine/models.ts";
import { subscript } from "../text/numbers.ts";

/** One reading for each number from `first` to `last`. A # in the name or label stands for the number. */
export const numbered = <Evidence, Value>(
  name: string,
  label: string,
  [first, last]: [number, number],
  read: (evidence: Evidence, j: number) => Value,
): Record<string, [string, (evidence: Evidence) => Value]> =>
  Object.fromEntries(
    range(first, last + 1).map((j) => [
      name.replace("#", String(j)),
      [label.replace(/(?<=[θx])#/, subscript(j)).replace("#", String(j)), (evidence: Evidence) => read(evidence, j)],
    ]),
  );

export const estimateOf = (fit: Fit | undefined, j: number): number | undefined => fit?.coefficients[j]?.estimate;
