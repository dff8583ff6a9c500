// What a lab shows for a result, or for the want of one.
import type { Context, Inputs, Lab } from "../lab/lab.ts";
import { type View, withNothingPending } from "../lab/view.ts";
import { planeOf, planePlot } from "../labs/kit/plots/plane.ts";
import type { Plot } from "../plot/plot.ts";
import type { Declarations } from "../scene/options.ts";
import { spareNames } from "../text/notation.ts";
import type { Notice } from "../view/blocks.ts";
import { type Failure, failureOf, type Runner } from "./runner.ts";

interface WaysOut {
  retry(): void;
  undo: (() => void) | undefined;
}

function fallbackOf(lab: Lab, context: Context, lastGood: unknown): Plot | undefined {
  // A drawing must go on until it has enough points for the lab.
  return (
    lab.fallbackPlot?.(context, lastGood) ??
    (context.data.drawing && planePlot(context, planeOf(context.data, { x: "x", y: "y", target: "class" })))
  );
}

/** Unless it `isDrawn`, it only says why there is nothing to see. */
export function viewOf(
  lab: Lab,
  { outcome: { inputs, result, failure }, later, slowFailure }: Runner,
  contextOf: (inputs: Inputs<Declarations>) => Context,
  { retry, undo }: WaysOut,
): { view: View; isDrawn: boolean } {
  spareNames(inputs?.data.table.columns.map(({ name }) => name) ?? []);
  const back = undo && { label: "Undo that", press: undo };
  const warning = ({ text, isTransient }: Failure, wayOut?: Notice["action"]): Notice => ({
    tone: "warn",
    text,
    action: isTransient ? { label: "Try again", press: retry } : wayOut,
  });
  try {
    if (failure || !inputs) {
      const stage = [inputs && fallbackOf(lab, contextOf(inputs), result)];
      return { view: { stage, notices: [failure && warning(failure, back)] }, isDrawn: false };
    }
    const view = lab.view(contextOf(inputs), result, later);
    if (!slowFailure) return { view, isDrawn: true };
    const notices = [...(view.notices ?? []), warning(slowFailure)];
    return { view: { ...withNothingPending(view), notices }, isDrawn: true };
  } catch (error) {
    return { view: { stage: [], notices: [warning(failure ?? failureOf(error), back)] }, isDrawn: false };
  }
}
