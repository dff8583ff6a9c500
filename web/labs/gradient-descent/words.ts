import { at, type Numbers } from "../../core/lists.ts";
import type { About } from "../../lab/lab.ts";
import { digitsApart, figure, figuresApart, grouped, short, subscript } from "../../text/numbers.ts";
import { type Prose, plural, prose } from "../../text/rich.ts";
import type { Result } from "./compute.ts";
import { runners } from "./options.ts";
import { isTrapped, type Race } from "./race.ts";

export const about: About = {
  title: "Gradient descent",
  chapter: "Optimisation",
  terms:
    "learning rate, step size, loss, cost function, convergence, divergence, local minimum, standardising, optimisation, stochastic, SGD, mini-batch, momentum, Adam",
  summary: "Find the best coefficients step by step, and see when that fails.",
  tryThis: "Press Play. Then click the loss for a new start, or make the steps too large.",
  mainControls: ["rate"],
};

export const tryThis = {
  race: "Press Play. Then switch standardising off, and see who copes with a ravine.",
  many: "Tick more features, and follow each runner’s coefficients.",
};

export function howItEnds(race: Race): Prose {
  const { followed, geometry } = race;
  const { id, run } = followed;
  if (isTrapped(race, followed))
    return [
      { strong: runners[id] },
      " ends by a local minimum, and not in the deepest valley. Move the start, or try a larger α.",
    ];
  const steps = plural(run.steps, "step");
  const ending = {
    converged: `converges after ${steps}`,
    "step-limit": `is still going downhill after ${steps}`,
    bouncing: `is still jumping across the minimum after ${steps}`,
    wandering: `has not settled after ${steps}: its loss still goes up as well as down${run.perEpoch > 1 ? ", since each batch pulls its own way" : ""}`,
    unstable: `has not settled after ${steps}, and its loss rises. Try a smaller α`,
    diverged: `diverges, and is stopped after ${steps}. Try a smaller α`,
  }[run.stop];
  const ravine =
    geometry.condition > 100 && geometry.minima.length > 0
      ? ` The loss is a ravine, about ${short(Number(geometry.condition.toPrecision(2)))} times as curved across as along.`
      : "";
  return [{ strong: runners[id] }, ` ${ending}.${ravine}`];
}

export const batches = prose`The gradient is a mean over the rows, so a few rows give a rough one cheaply. **Stochastic** descent uses one row at a step, and **mini-batch**
descent a handful. They get near the bottom after reading few rows, but with a fixed α they go on jittering there.`;

export const momentum = prose`**Momentum** keeps 0.9 of its last move, so it gathers speed along a ravine, and may overshoot. **Adam** divides a running mean of each slope by
its usual size, so each θ moves by about α, whatever its units. Here both use all the rows.`;

export const thetaName = ({ first, window, curves }: Result, j: number): string =>
  window.length === 1 && !curves ? "θ" : `θ${subscript(first + j)}`;

export const placeOf = (result: Result, theta: Numbers): string =>
  Array.from(theta, (value, j) => `${thetaName(result, j)} = ${figure(value)}`).join(", ");

function whichValley(result: Result): Prose {
  const { minima } = result.geometry;
  const [end, deepest] = [result.run.path.loss.at(-1) ?? 0, at(minima, 0).loss];
  if (!minima.some(({ loss }) => Math.abs(loss - end) < 1e-6)) {
    return "The ground is flat here, but this is no minimum: a nudge would send it down to one.";
  }
  if (end - deepest < 1e-6) return "This is the deepest valley. Another start would end in a shallower one.";
  const [own = "", least = ""] = figuresApart([end, deepest], 3);
  return prose`This is only a **local minimum**: its loss is ${own}, and the deepest valley’s is ${least}.`;
}

function whyUnfinished({ geometry, landscape, curves }: Result): Prose {
  if (curves && geometry.minima.length === 0)
    return "The classes are separated, so the loss falls for ever and has no minimum to reach.";
  if (geometry.condition > 100) {
    return prose`The loss is a **ravine**, about ${short(Number(geometry.condition.toPrecision(2)))} times as curved across as along. A step that is safe
      across it hardly moves along it. ${landscape.standardize ? "" : "Standardising turns it into a bowl."}`;
  }
  return "The steps are too short to get there.";
}

export function whyItStopped(result: Result): Prose {
  const { run, rate, geometry, curves } = result;
  const steps = plural(run.steps, "step");
  const limit = geometry.stabilityLimit;
  const isAtLimit = Math.abs(rate / limit - 1) < 1e-9;
  const digits = isAtLimit ? 3 : digitsApart([rate, limit], 3);
  const tooLarge = prose`α = ${short(rate, digits)} is ${isAtLimit ? "exactly at" : rate > limit ? "above" : "below"} the stability limit
    $2/\lambda_{\max}$ = ${figure(limit, digits)}`;
  switch (run.stop) {
    case "converged":
      return prose`**Converges** after ${steps}: the gradient has all but vanished. ${curves ? "" : whichValley(result)}`;
    case "step-limit":
      return prose`**Runs out of steps** after ${grouped(run.steps)}, still going downhill. ${whyUnfinished(result)}`;
    case "bouncing":
      return rate > limit || isAtLimit
        ? prose`**Never settles** in ${steps}: each step jumps across the minimum, and lands no nearer to it. ${tooLarge}.`
        : prose`**Runs out of steps** after ${grouped(run.steps)}. Each jumps across the minimum and lands only a little lower: ${tooLarge}, but not by much.`;
    case "wandering":
    case "unstable":
      return prose`**Never settles** in ${steps}: it keeps jumping across the minimum, and the loss rises. ${rate > limit ? tooLarge : "The ground here is too steep for this α"}.`;
    case "diverged":
      return prose`**Diverges**, and is stopped after ${steps}: each step lands higher on the far side.
        ${rate > geometry.stabilityLimit ? tooLarge : "The start is on ground too steep for this α"}.`;
  }
}

export const rule = prose`The **gradient** $\nabla J$ points the steepest way up, so each step goes against it, by α times its
  length. All the θs move at once. Steps shrink by themselves as the ground flattens.`;

export const sums = (logistic: boolean): Prose =>
  prose`Each slope is an average over the rows: the error $f - y$ times that coefficient’s column, where $x_0 = 1$ and
    $f$ is the ${logistic ? "predicted probability" : "prediction"}.`;

export const standardised = prose`Descent works on the standardised feature $z$. The target is left as it is, and the result
  is turned back into the data’s own units.`;

export const stretched = prose`The two axes have different scales here, so the gradient does not look perpendicular to the
  contours, although it is.`;

export const limit = (logistic: boolean): Prose =>
  prose`$\lambda_{\max}$ is how sharply the loss curves in its most curved direction${logistic ? ", here at the minimum" : ""}. A step larger than
    $2/\lambda_{\max}$ lands farther from the minimum than it began. Between half that and the limit, it overshoots but still closes in.`;

export const convex = prose`Squared error and log loss are **convex**: they have one valley, so every start leads to the same
  answer. The functions with several valleys show what can happen otherwise.`;

export const nonConvex = prose`This function is **not convex**. Descent sees only the slope under its feet, so the start decides
  which valley it ends in. That cannot happen with RSS, which has just one.`;
