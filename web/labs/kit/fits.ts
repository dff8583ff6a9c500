// Reading what the engine returns.
import { at } from "../../core/lists.ts";
import type { Fit, Prediction } from "../../engine/models.ts";
import type { Notice } from "../../view/blocks.ts";

/** What the engine has to say about a fit, if anything. */
export const notesOn = (fit: Pick<Fit, "notes" | "status">): Notice | undefined =>
  fit.notes.length > 0 ? { tone: fit.status === "ok" ? "info" : "warn", text: fit.notes.join(" ") } : undefined;

/** A fit's coefficients, with 0 for a column that was left out. */
export const thetaOf = (fit: Pick<Fit, "coefficients">): Float64Array =>
  Float64Array.from(fit.coefficients, ({ estimate }) => estimate || 0);

/** One row of a matrix that is stored as columns. */
export const rowOf = (columns: Float64Array[], row: number): Float64Array =>
  Float64Array.from(columns, (column) => at(column, row));

/** The probability of the second of two classes, row by row. */
export const eventChances = ({ probabilities }: Prediction): Float64Array =>
  probabilities?.filter((_, i) => i % 2 === 1) ?? new Float64Array();

/** The share of the training rows that are misclassified, or the MSE. */
export const trainingError = ({ metrics: { accuracy, mse = Number.NaN } }: Fit): number =>
  accuracy === undefined ? mse : 1 - accuracy;
