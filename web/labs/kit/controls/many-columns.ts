// For labs that take any number of columns of numbers.
import { unusedIn } from "../../../data/setup.ts";
import { rName } from "../../../engine/formulas.ts";
import { columnsHolding } from "../../../lab/context.ts";
import type { Data } from "../../../lab/lab.ts";
import type { Field } from "../../../view/blocks.ts";

/** The numbers that are features, less those named. */
export function featuresIn(data: Data, ...others: string[]): string[] {
  const unused = [...unusedIn(data, data.setup), ...others];
  return columnsHolding(data, "numbers").filter((name) => !unused.includes(name));
}

export const withoutTarget = (columns: string[]): string => `~ ${columns.map(rName).join(" + ")}`;

/** `change` is given a function of the columns that are ticked now. */
export const columnTicks = (
  id: string,
  label: string,
  all: string[],
  ticked: string[],
  change: (how: (now: string[]) => string[]) => void,
): Field => ({
  id,
  label,
  kind: "ticks",
  ticks: all.map((name) => ({
    label: name,
    value: ticked.includes(name),
    set: (isIn) => change((now) => all.filter((each) => (each === name ? isIn : now.includes(each)))),
  })),
});
