import basisFunction from "cpp:data/expansion.cpp#Expansion::function";
import polynomial from "cpp:numeric/polynomials.hpp#at";
import holdOut from "cpp:validate/validation.cpp#hold_out";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...polynomial,
    says: prose`High powers of $x$ are nearly alike, so the engine fits orthogonal polynomials, which give the same curve, and converts the coefficients back.`,
  },
  {
    ...basisFunction,
    says: prose`The sines and the bumps. Each $\varphi_j$ is worked out once and becomes a column; least squares does the rest.`,
  },
  { ...holdOut, says: prose`The cross-validated error is the mean of this score over ten folds.` },
];
