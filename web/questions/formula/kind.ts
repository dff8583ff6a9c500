// The student types a formula, or the lines of a derivation.
import { html } from "lit";
import type { Exercise } from "../../exercise/exercise.ts";
import type { Kind, Seeker } from "../kind.ts";
import { mistakeName } from "../kit/mistakes.ts";
import { patternOf } from "../kit/numerals.ts";
import { sharingAmong } from "../kit/review.ts";
import { forbiddenText, formulaForStudent, namesText, type ToldNames, toldOf } from "./answer-box.ts";
import { emptyLine, formulaForm, usualRange } from "./form.ts";
import { isForEachRow, judgeLines, tryLines, withNumbers } from "./judge.ts";
import { type FormulaCheck, formulaFormat, formulaSchema, linesOf, variableNames } from "./schema.ts";

async function answerTo(check: FormulaCheck, exercise: Exercise): Promise<string> {
  const all = await Promise.all(linesOf(check).map(({ answer }) => withNumbers(exercise, answer)));
  return all.join("; then ");
}

/** What stays the same whether a formula is typed or set in TeX. */
const skeletonOf = (text: string): string =>
  text
    .replace(/\\(?:left|right|[dt]?frac|cdot|times|mathrm|operatorname|\w+style|[,;! ])/g, "")
    .replaceAll("−", "-")
    .replace(/[^\w+-]|_/g, "");

/** Finds the last line as the author wrote it, though not in another form. A short one would be found everywhere. */
async function seeker(check: FormulaCheck, exercise: Exercise): Promise<Seeker | undefined> {
  const answer = await withNumbers(exercise, check.answer);
  const { tex } = await exercise.engine.typeset(answer, variableNames(check));
  const skeletons = [answer, tex].map(skeletonOf).filter((each) => each.length > 3 && /[^a-z]/i.test(each));
  return {
    answer,
    placesIn: ({ text }) => (skeletons.some((each) => skeletonOf(text).includes(each)) ? [patternOf(text)] : []),
  };
}

export const formula: Kind<FormulaCheck, ToldNames> = {
  title: "Write a formula",
  schema: formulaSchema,
  answerIs: "typed",
  markedBy: "page",
  format: formulaFormat,
  judging: { tryOut: tryLines, judge: judgeLines, rules: async () => undefined },
  student: formulaForStudent,
  editor: {
    fresh: (_, { hint }) => ({ variables: { x: usualRange }, leadUp: [], ...emptyLine, answer: "2 * x", hint }),
    form: formulaForm,
    labels: [
      [/^check\.leadUp\.(\d+)/, "Line #"],
      [/^check\.variables/, "The variables"],
      [/^check\.hints\.(\d+)\.given/, "Common mistake #, “If they give”"],
      [/^check\.forbid/, "“Names or functions that they may not use”"],
      [/^check\.answer/, "“The answer”"],
    ],
    outcome: async (check, exercise) =>
      `The answer is ${await answerTo(check, exercise)}, in any equal form.${(await isForEachRow(check, exercise)) ? " It has a number for each row. If you mean one number, put it in sum()." : ""}`,
  },
  marker: {
    solve: async (check, exercise) => ({ answer: await answerTo(check, exercise) }),
    rule: (check) =>
      `answer ${linesOf(check)
        .map(({ answer }) => answer)
        .join("; ")}`,
    mistakeName: (check, place) => mistakeName({ hints: linesOf(check).flatMap(({ hints }) => hints) }, place),
  },
  paper: {
    answerSpace(check, { label, phrase }) {
      const told = toldOf(check);
      const line = (words: string, i: number): unknown =>
        html`<p>${phrase(words)} <span class="aside">${phrase(forbiddenText(told.forbid[i]))}</span></p><div class="line"></div>`;
      return html`${label.split("\n").map(line)}<p class="aside">${phrase(namesText({ ...told, lists: [] }))}</p>`;
    },
    key: answerTo,
  },
  review: { seeker, sharing: (check, variants) => sharingAmong(variants, (exercise) => answerTo(check, exercise)) },
};
