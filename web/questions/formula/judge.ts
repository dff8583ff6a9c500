import { at } from "../../core/lists.ts";
import type { FormulaComparison } from "../../engine/core.ts";
import { type Answer, right, unclear, type Verdict, wrong } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { formulasIn } from "../../exercise/markup.ts";
import { inField } from "../../exercise/step.ts";
import { allOf } from "../../text/rich.ts";
import { differenceText, likenessText } from "./difference.ts";
import { readingOf, typedLines } from "./reading.ts";
import { type FormulaCheck, type Line, linesOf, variableNames } from "./schema.ts";
import { plainSpelling } from "./spelling.ts";

/** An author's formula, with each `{{number}}` in its place. */
export async function withNumbers(exercise: Exercise, source: string): Promise<string> {
  let text = source;
  for (const formula of formulasIn(source)) {
    const value = Number((await exercise.value(formula)).toPrecision(15));
    text = text.replace(`{{${formula}}}`, value < 0 ? `(${value})` : `${value}`);
  }
  return plainSpelling(text);
}

async function compared(
  check: FormulaCheck,
  exercise: Exercise,
  plain: string,
  wanted: string,
): Promise<FormulaComparison> {
  const variables = [];
  for (const [name, each] of Object.entries(check.variables)) {
    const { from = 0, to = 0, by = 0, list = false } = typeof each === "string" ? {} : each;
    const formula = typeof each === "string" ? await withNumbers(exercise, each) : "";
    variables.push({ name, from, to, by, isList: list, formula });
  }
  return exercise.engine.compareFormulas(plain, await withNumbers(exercise, wanted), variables);
}

/** `first` is the place of the line's first mistake among all the check's. */
async function judgeLine(
  check: FormulaCheck,
  exercise: Exercise,
  line: Line,
  typed: string,
  first: number,
): Promise<Verdict> {
  const { problem } = await readingOf(exercise.engine, typed, variableNames(check), line.forbid);
  if (problem) return unclear("other", problem);
  const against = (wanted: string): Promise<FormulaComparison> =>
    compared(check, exercise, plainSpelling(typed), wanted);
  const found = await against(line.answer);
  if (found.likeness === "same") return right;
  const difference = differenceText(Object.keys(check.variables), found);
  for (const [i, { given, text }] of line.hints.entries())
    if ((await against(given)).likeness === "same")
      return wrong(first + i, `${await exercise.text(text)}\n\n${difference}`);
  const mistake = found.likeness === "multiple" && Math.abs(found.factor + 1) < 1e-6 ? "sign" : "other";
  return wrong(mistake, `${likenessText(found) || (await exercise.text(line.hint))}\n\n${difference}`.trim());
}

/** Each line earns an equal share. Only the first that is wrong is explained, since the rest may follow from it. */
export async function judgeLines(check: FormulaCheck, exercise: Exercise, { typed }: Answer): Promise<Verdict> {
  const [lines, verdicts] = [linesOf(check), [] as Verdict[]];
  for (const [i, text] of typedLines(typed, lines.length).entries()) {
    const first = lines.slice(0, i).flatMap(({ hints }) => hints).length;
    verdicts.push(await judgeLine(check, exercise, at(lines, i), text, first));
  }
  const rights = verdicts.flatMap(({ kind }, i) => (kind === "right" ? `${i + 1}` : []));
  if (lines.length === 1 || rights.length === lines.length) return at(verdicts, 0);
  const firstWith = (kind: Verdict["kind"]): Verdict | undefined => verdicts.find((each) => each.kind === kind);
  const verdict = (firstWith("wrong") ?? firstWith("unclear")) as Verdict;
  const praise =
    rights.length > 1 ? `Lines ${allOf(rights)} are right.` : rights.map((i) => `Line ${i} is right.`).join("");
  const hint = `${praise} Line ${verdicts.indexOf(verdict) + 1}: ${verdict.hint}`.trim();
  return { ...verdict, hint, share: rights.length / lines.length };
}

function adviceOn(problem: string, exercise: Exercise): string {
  const [, unknown = ""] = /^There is no “(\w+)”/.exec(problem) ?? [];
  if (unknown === "n") return " There is an n once a variable has a number for each row (“list: true”).";
  return exercise.knows(unknown) ? ` For the step’s own number, write {{${unknown}}}.` : "";
}

/** An author may have forgotten the sum. */
export async function isForEachRow(check: FormulaCheck, exercise: Exercise): Promise<boolean> {
  return ((await compared(check, exercise, "0", check.answer)).counterexample?.wanted.length ?? 1) > 1;
}

export async function tryLines(check: FormulaCheck, exercise: Exercise): Promise<void> {
  const { engine, index } = exercise;
  const names = variableNames(check);
  const entries = Object.entries(check.variables);
  for (const [i, [name, each]] of entries.entries()) {
    const soFar = { ...check, variables: Object.fromEntries(entries.slice(0, i + 1)) };
    if (typeof each === "string")
      await inField(index, `check.variables.${name}`, () => compared(soFar, exercise, name, name));
  }
  for (const { field, answer, forbid, hints } of linesOf(check)) {
    for (const [i, name] of forbid.entries()) {
      const isNamed = async (call: string): Promise<boolean> =>
        !!(await readingOf(engine, name + call, names, [name])).problem?.startsWith("Write it without");
      if (!(await Promise.all(["", "(1)", "(1, 1)", "(1, 1, 1)"].map(isNamed))).includes(true))
        exercise.refuse(
          `${field}.forbid.${i}`,
          `“${name}” is not one of the variables, or the usual name of a function, such as exp or log.`,
        );
    }
    const { problem } = await readingOf(engine, await withNumbers(exercise, answer), names, forbid);
    if (problem) exercise.refuse(`${field}.answer`, problem + adviceOn(problem, exercise));
    await inField(index, `${field}.answer`, () => compared(check, exercise, "0", answer));
    const before = [answer];
    for (const [i, { given }] of hints.entries()) {
      const place = `${field}.hints.${i}.given`;
      for (const other of before) {
        const plain = await withNumbers(exercise, other);
        if ((await inField(index, place, () => compared(check, exercise, plain, given))).likeness === "same")
          exercise.refuse(place, "It has the same value as the answer, or as another mistake.");
      }
      before.push(given);
    }
  }
}
