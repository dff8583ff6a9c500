// What the menu beside a text offers to put into it.
import type { Lab } from "../labs/kit/definition/lab.ts";
import type { Activity, Step } from "../lesson/activity.ts";
import type { Choice } from "../scene/options.ts";
import type { Insertions } from "./slots.ts";

export const readingsOf = ({ readings }: Lab): Choice[] =>
  Object.entries(readings).map(([value, [label]]) => ({ value, label }));

export const termsOf = ({ terms }: Activity): Insertions => ({
  Terms: Object.keys(terms).map((term) => ({ value: `[${term}](#${term})`, label: term })),
});

export interface StepInsertions {
  usual: Insertions;
  /** For the hints of a goal, which speak of the student's scene. */
  live: Insertions;
}

export function insertionsFor(activity: Activity, step: Step, lab: Lab): StepInsertions {
  const numbers = (prefix: string, when: string): Choice[] =>
    readingsOf(lab).map(({ value, label }) => ({ value: `{{${prefix}${value}}}`, label: label + when }));
  const usual = {
    "Your numbers": Object.keys({ ...step.draw, ...step.let }).map((name) => ({ value: `{{${name}}}`, label: name })),
    "In the step’s scene": numbers("", ""),
    "Once it is answered": step.check?.reveal ? numbers("after.", ", afterwards") : [],
    ...termsOf(activity),
  };
  return {
    usual,
    live: {
      "In the student’s lab": numbers("now.", ", now"),
      ...usual,
      "In the step’s scene": numbers("", ", at the start"),
    },
  };
}
