import { at } from "../../../core/lists.ts";
import type { Descent } from "../../../engine/core.ts";
import type { Span } from "../../../plot/geometry.ts";
import { handle } from "../../../plot/marks/handle.ts";
import { curve, rule } from "../../../plot/marks/lines.ts";
import type { Plot } from "../../../plot/plot.ts";
import { clamp, extent, padded } from "../../../plot/span.ts";
import { figure } from "../../../text/numbers.ts";

/** The loss at each step of a descent, with a handle that scrubs through it. */
export function lossByStep(run: Descent, step: number, goTo: (step: number) => void, least?: number): Plot {
  const { step: steps, loss } = run.path;
  const [low, high] = extent(loss, least === undefined ? [] : [least]);
  const log = low > 0 && high / low > 200;
  const domain: Span = log ? [low / 2, high * 2] : [0, padded([0, high])[1]];
  return {
    id: "loss-by-step",
    title: log ? "Loss by step (log scale)" : "Loss by step",
    x: { title: "step", domain: padded([0, Math.max(1, run.steps)], 0.04), whole: true },
    y: { title: "J", domain, log },
    marks: [
      least !== undefined && rule({ y: least, ink: "ink", dashed: true, width: 1, term: "best" }),
      curve({ x: steps, y: loss, width: 1.5, opacity: 0.35 }),
      curve({ x: steps.subarray(0, step + 1), y: loss.subarray(0, step + 1), term: "path" }),
      handle({
        name: "step",
        term: "now",
        at: [step, at(loss, step)],
        along: "x",
        stride: { x: 1 },
        description: `Step ${step}: loss ${figure(at(loss, step))}`,
        move: ([x]) => goTo(Math.round(clamp(x, [0, run.steps]))),
      }),
    ],
    description: `The loss goes from ${figure(loss[0])} at the start to ${figure(loss.at(-1))} at step ${run.steps}.`,
    numbers: [
      ["Step", steps],
      ["J", loss],
    ],
  };
}
