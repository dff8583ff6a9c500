import { at } from "../../core/lists.ts";
import type { Fit } from "../../engine/models.ts";
import type { About } from "../../lab/lab.ts";
import { figuresApart } from "../../text/numbers.ts";
import { type Prose, prose } from "../../text/rich.ts";
import { bestSetting, type ErrorCurves } from "../kit/plots/error-curves.ts";

export const about: About = {
  title: "Polynomial regression",
  chapter: "Regression",
  terms: "basis functions, overfitting, underfitting, degree, extrapolation, ridge, test error",
  summary: "Basis functions, overfitting, and how to choose a degree.",
  tryThis: "Raise the degree. The training error can only fall; see what the other errors do.",
  mainControls: ["degree"],
};

export const sizeName = (basis: string): string => ({ gaussian: "Bumps", sine: "Sines" })[basis] ?? "Degree";

/** Errors jump about from one degree to the next, so being below the best degree does not make a curve too stiff. */
export function verdict(
  errors: ErrorCurves,
  degree: number,
  { target, metrics: { mse = 0 } }: Fit,
): { text: Prose; overfitting: boolean } | undefined {
  const best = bestSetting(errors);
  if (best === undefined) return undefined;
  const [own, least] = [at(errors.validated, degree - 1), at(errors.validated, best - 1)];
  const [ownText, leastText] = figuresApart([own, least], 3);
  const compared = `a cross-validated error of ${ownText}, against ${leastText} for the best choice, ${best}`;
  if (Number.isNaN(own))
    return {
      overfitting: true,
      text: "There are too few different points to test so flexible a curve on held-out data.",
    };
  if (own <= 1.05 * least)
    return {
      overfitting: false,
      text: `On held-out ${target} this does about as well as any: ${degree === best ? `its cross-validated error, ${ownText}, is the least` : compared}.`,
    };
  // It misses even its own rows by more than the best curve misses new ones.
  if (degree < best && mse > least)
    return {
      overfitting: false,
      text: prose`**Underfitting:** the curve is too stiff to follow ${target}. It has ${compared}.`,
    };
  if (errors.validated.slice(0, degree - 1).some((simpler) => own > 1.05 * simpler))
    return {
      overfitting: true,
      text: prose`**Overfitting:** the curve follows the noise in ${target} on these rows, and a simpler one does better on others. It has ${compared}.`,
    };
  return {
    overfitting: false,
    text: `On held-out ${target} another choice does somewhat better. This has ${compared}.`,
  };
}

export const linear = prose`The curve is a weighted sum of fixed **basis functions**. It bends in $x$, but it is **linear in** $\theta$:
  doubling a weight doubles that part. So it is fitted exactly as a line is, with a column of $X$ for each $\varphi_j$.`;

export const errors = prose`The **training** and **test** errors come from one random split: fit on 70 % of the rows, and score on those and on the other
  30 %. **Cross-validation** holds out each tenth in turn, so it depends less on luck. The curve above is fitted to every row.`;

export const resamples =
  "Each thin curve is fitted to rows drawn at random from these, with replacement. How far they spread is the fit’s variance.";

export const beyond =
  "Beyond the data nothing holds the curve: powers fly off, bumps fade to the intercept, and sines turn back.";
