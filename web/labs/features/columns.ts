// The columns that a move is shown on.

import { distinctIn } from "../../data/census.ts";
import { ChalklineError } from "../../data/error.ts";
import { unusedIn } from "../../data/setup.ts";
import type { Source, SourceName } from "../../data/sources.ts";
import { columnOf, isNumeric } from "../../data/table.ts";
import type { LabInputs, Move } from "./options.ts";

export interface Columns {
  x: string;
  /** "" for a move on one feature. */
  y: string;
  target: string;
}

/** Where each move makes most difference. */
export const examples: Record<Move, Partial<Columns> & { data: SourceName }> = {
  codes: { data: "penguins", x: "species", target: "bill_depth_mm" },
  scaling: { data: "penguins", x: "bill_length_mm", y: "body_mass_g", target: "species" },
  log: { data: "auto", x: "horsepower" },
  bins: { data: "wave" },
  product: { data: "xor" },
  cycle: { data: "day" },
  noise: { data: "moons" },
  rank: { data: "auto" },
  leak: { data: "heart" },
};

const targets: Partial<Record<Source["name"], string>> = { penguins: "body_mass_g", auto: "mpg" };

export const hasTwo = (move: Move): boolean => ["scaling", "product", "noise"].includes(move);

export const usesAll = (move: Move): boolean => move === "rank" || move === "leak";

function usable({ data }: LabInputs): string[] {
  const unused = unusedIn({ ...data, table: data.original }, data.setup);
  return data.table.columns
    .map(({ name }) => name)
    .filter((name) => !unused.includes(name) || name === data.setup?.target);
}

const exampleIn = ({ data, options: { move } }: LabInputs): Partial<Columns> =>
  data.source.name === examples[move].data ? examples[move] : {};

const targetIn = (inputs: LabInputs): string =>
  inputs.options.target ??
  inputs.data.setup?.target ??
  exampleIn(inputs).target ??
  targets[inputs.data.source.name] ??
  usable(inputs).at(-1) ??
  "";

/** Those that the move can be made on. */
export function candidatesIn(inputs: LabInputs): string[] {
  const { data, options } = inputs;
  const others = usable(inputs).filter((name) => name !== targetIn(inputs));
  if (usesAll(options.move)) return others;
  const numbers = others.filter((name) => isNumeric(columnOf(data.table, name)));
  if (options.move !== "codes") return numbers;
  const few = others
    .map((name) => ({ name, count: distinctIn(columnOf(data.original, name)) }))
    .filter(({ count }) => count >= 2 && count <= 12);
  // With two labels, a number and a dummy are the same.
  return [...few.filter(({ count }) => count > 2), ...few.filter(({ count }) => count === 2)].map(({ name }) => name);
}

export function columnsIn(inputs: LabInputs): Columns {
  const { move, x: first, y: second } = inputs.options;
  const [example, candidates] = [exampleIn(inputs), candidatesIn(inputs)];
  const among = (names: string[], ...wanted: (string | null | undefined)[]): string =>
    wanted.find((name) => name && names.includes(name)) ?? names[0] ?? "";
  const x = among(candidates, first, example.x);
  return {
    x,
    y: hasTwo(move)
      ? among(
          candidates.filter((name) => name !== x),
          second,
          example.y,
        )
      : "",
    target: targetIn(inputs),
  };
}

export function requireColumns(move: Move, { x, y, target }: Columns): void {
  if (x && (y || !hasTwo(move))) return;
  const need =
    move === "codes"
      ? "a column with 2 to 12 different values"
      : usesAll(move)
        ? "a feature"
        : hasTwo(move)
          ? "two columns of numbers"
          : "a column of numbers";
  throw new ChalklineError(
    "table",
    `This needs ${need}, besides the target “${target}”. Choose other data, or something else to look at.`,
  );
}
