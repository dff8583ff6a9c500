import type { Fit } from "../../engine/core.ts";
import { thetaOf } from "../kit/fits.ts";

/** The coefficients of a fit on categories alone. They have no units, so a tiny one is the rounding of 0. */
export const logOddsOf = (fit: Fit): Float64Array =>
  Float64Array.from(thetaOf(fit), (theta) => (Math.abs(theta) < 1e-13 ? 0 : theta));
