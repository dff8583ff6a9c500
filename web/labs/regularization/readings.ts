import { at } from "../../core/lists.ts";
import type { PathErrors } from "../../engine/core.ts";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";
import { slopesOf } from "./plots.ts";

type From = Evidence<typeof options, Result, PathErrors>;

const chosen =
  (which: "best" | "simplest", what: "lambda" | "errors") =>
  async ({ slow }: From) => {
    const found = await slow();
    return at(found[what], found[which]);
  };

export const readings: Readings<typeof options, Result, PathErrors> = {
  lambda: ["λ", ({ result }) => result.lambda],
  features: ["Features", ({ result }) => result.features.length],
  kept: ["Coefficients that are not 0", ({ result }) => result.here.kept[0]],
  n: ["Rows", ({ result }) => result.unpenalised.n],
  validated_error: [
    "Cross-validated MSE at λ",
    async ({ engine, result: { table, spec, how, lambda } }) =>
      (await engine.crossValidatePath(table, spec, { ...how, lambda: [lambda] }, 10, 1)).errors[0],
  ],
  best_lambda: ["The λ with the least error", chosen("best", "lambda")],
  best_error: ["That error", chosen("best", "errors")],
  standard_error: ["Its standard error", async ({ slow }) => (await slow()).standardErrors[(await slow()).best]],
  simplest_lambda: ["The largest λ within one standard error", chosen("simplest", "lambda")],
  copy: ["Coefficient of the copy, for one SD", ({ result }) => result.copies[0]?.[1]],
  z: ["z, by hand", ({ options }) => options.z],
  amount: ["λ, by hand", ({ options }) => options.amount],
  shrunk: ["What the penalty makes of z", ({ result, options }) => result.byHand[options.penalty].best],
  ...numbered(
    "theta#",
    "Coefficient of feature #, for one SD",
    [1, 3],
    ({ result }: From, j) => slopesOf(result)[j - 1],
  ),
};
