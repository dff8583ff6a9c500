// What a column holds. It is counted once, since its cells never change.
import { coded } from "../core/lists.ts";
import type { Column } from "./table.ts";

interface Census {
  missing: number;
  /** Every label, or the first `mostNumbers` different numbers. */
  distinct: unknown[];
}

const mostNumbers = 100;

const known = new WeakMap<object, Census>();

function ofNumbers(values: Float64Array): Census {
  const seen = new Set<number>();
  let missing = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i] as number;
    if (Number.isNaN(value)) missing++;
    else if (seen.size < mostNumbers) seen.add(value);
  }
  return { missing, distinct: [...seen] };
}

function ofLabels(values: ArrayLike<unknown>): Census {
  const { distinct, codes } = coded(values);
  const gap = distinct.indexOf(null);
  return {
    missing: gap < 0 ? 0 : codes.filter((code) => code === gap).length,
    distinct: distinct.filter((label) => label !== null),
  };
}

export function censusOf({ values }: Column): Census {
  const census = known.get(values) ?? (values instanceof Float64Array ? ofNumbers(values) : ofLabels(values));
  known.set(values, census);
  return census;
}

/** Numbers are counted up to 100. */
export const distinctIn = (column: Column): number => censusOf(column).distinct.length;
