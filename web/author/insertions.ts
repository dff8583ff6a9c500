// What the menu beside a text offers to put into it.
import type { Activity } from "../activity/activity.ts";
import type { Step } from "../exercise/step.ts";
import type { Lab } from "../lab/lab.ts";
import type { FormContext } from "../questions/kind.ts";
import { readingChoices } from "../questions/kit/conditions.ts";
import type { Insertions } from "../questions/kit/slots.ts";
import type { Choice } from "../scene/options.ts";

export const termsOf = ({ terms }: Activity): Insertions => ({
  Terms: Object.keys(terms).map((term) => ({ value: `[${term}](#${term})`, label: term })),
});

export function insertionsFor(activity: Activity, step: Step, lab: Lab): FormContext["insertions"] {
  const numbers = (prefix: string, when: string): Choice[] =>
    readingChoices(lab).map(({ value, label }) => ({ value: `{{${prefix}${value}}}`, label: label + when }));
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
