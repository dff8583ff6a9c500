import type { Breach } from "../../exercise/rules.ts";
import type { Check } from "../../exercise/step.ts";
import type { Source, Standing } from "../kind.ts";

/** For a kind whose answer is the scene. */
export const standingAfter = (breach: Breach | undefined): Standing =>
  breach
    ? {
        concern: breach.text,
        warning: `${breach.text} As it is, it would earn nothing.`,
        ...(breach.undo && { undo: breach.undo }),
      }
    : {};

export const speaksOfScene = (formulas: Pick<Source, "source">[]): boolean =>
  formulas.some(({ source }) => /\bnow\./.test(source));

export const isCaptured = ({ reveal: { hidden: _, ...changes } = {} }: Check): boolean =>
  Object.keys(changes).length > 0;
