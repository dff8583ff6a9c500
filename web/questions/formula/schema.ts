import * as v from "valibot";
import { explained, fields, finite, flag, formula, line, listOf, named, text } from "../../exercise/fields.ts";
import type { Format, Source } from "../kind.ts";
import { mistakeFields, sourcesIn } from "../kit/mistakes.ts";

const drawn = fields({ from: finite, to: finite, by: v.exactOptional(finite), list: v.exactOptional(flag) });

const lineFields = {
  label: v.optional(line, ""),
  answer: v.optional(formula, ""),
  forbid: listOf(line),
  hints: listOf(fields({ given: formula, ...mistakeFields })),
  hint: v.optional(text, ""),
};

export const formulaSchema = fields({
  kind: v.literal("formula"),
  /** Each is drawn from a range, or is a formula of those before it. */
  variables: named(v.lazy((given) => (typeof given === "object" ? drawn : formula))),
  /** A derivation's lines before its last, which is the check's own. */
  leadUp: listOf(fields(lineFields)),
  ...lineFields,
  ...explained,
});

export type FormulaCheck = v.InferOutput<typeof formulaSchema>;
export type Line = FormulaCheck["leadUp"][number];
export type Variable = FormulaCheck["variables"][string];

/** With the field that each is in. */
export const linesOf = (check: FormulaCheck): (Line & { field: string })[] => [
  ...check.leadUp.map((each, i) => ({ ...each, field: `check.leadUp.${i}` })),
  { ...check, field: "check" },
];

/** Those that a student may use. Lists bring their length, n. */
export function variableNames({ variables }: FormulaCheck): string[] {
  const hasLists = Object.values(variables).some((each) => typeof each === "object" && each.list);
  return [...new Set([...Object.keys(variables), ...(hasLists ? ["n"] : [])])];
}

function textsIn({ field, label, answer, hint, hints }: Line & { field: string }): Source[] {
  const path = `${field}.hints`.slice("check.".length);
  const formulas = [{ field: `${field}.answer`, source: answer }, ...sourcesIn(hints, path, "given")];
  return [
    { field: `${field}.label`, source: label },
    { field: `${field}.hint`, source: hint },
    ...sourcesIn(hints, path, "text"),
    ...formulas.filter(({ source }) => source.includes("{{")),
  ];
}

function faultIn(name: string, variable: Variable): string | undefined {
  if (!/^[a-z]\w*$/i.test(name)) return "A name starts with a letter, and has only letters, digits and _.";
  if (["if", "else"].includes(name)) return "That name is taken.";
  if (typeof variable === "string") return variable.trim() ? undefined : "It is empty.";
  if (variable.to <= variable.from) return "It must go up: “to” must be more than “from”.";
  const { by = variable.to - variable.from } = variable;
  return by > 0 && by <= variable.to - variable.from ? undefined : "“by” must be above 0, and fit in the range.";
}

/** The most characters in a line's box, and the most lines. All of them fit in one answer. */
export const most = { typed: 300, lines: 8 };

export const formulaFormat: Format<FormulaCheck> = {
  texts: (check) => linesOf(check).flatMap(textsIn),
  formulas: () => [],
  label: (check) =>
    linesOf(check)
      .map(({ label }) => label.replaceAll("\n", " "))
      .join("\n"),
  choices: () => [],
  faults: (check) => [
    check.leadUp.length >= most.lines && ["check.leadUp", `A derivation may have ${most.lines} lines in all.`],
    ...Object.entries(check.variables).map(([name, variable]): false | [string, string] => {
      const fault = faultIn(name, variable);
      return !!fault && [`check.variables.${name}`, fault];
    }),
    ...linesOf(check).map(
      ({ field, answer }): false | [string, string] => !answer.trim() && [`${field}.answer`, "It is missing."],
    ),
  ],
};
