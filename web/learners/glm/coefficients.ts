import type { Coefficient } from "../../engine/core.ts";
import type { NumberColumn } from "../../plot/plot.ts";

export function coefficientColumns(rows: Coefficient[], statistic: string): NumberColumn[] {
  const read = (name: string, key: Exclude<keyof Coefficient, "separated">): NumberColumn => [
    name,
    rows.map((row) => row[key]),
  ];
  return [
    read("term", "term"),
    read("estimate", "estimate"),
    ...(rows.some(({ separated }) => separated)
      ? [["separated", rows.map(({ separated }) => (separated ? "yes" : "no"))] as NumberColumn]
      : []),
    read("std. error", "se"),
    read(statistic, "statistic"),
    read("p", "p"),
    read("lower 95 %", "lower"),
    read("upper 95 %", "upper"),
  ];
}
