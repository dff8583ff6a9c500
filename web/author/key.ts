// The answers to an assignment, for its lecturer.
import { html, nothing } from "lit";
import { solutionOf, wordsOf } from "../activity/words.ts";
import { hasOwnNumbers, type Issued } from "../assignment/issuing.ts";
import { exerciseOf } from "../assignment/master.ts";
import { at } from "../core/lists.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { kindOf, rightChoicesOf, withholding } from "../questions/any-kind.ts";
import { letterOf } from "../questions/kit/choices.ts";
import type { TaskContext } from "../ui/controls/task.ts";
import { paragraphsOf, phraseOf, type Sources } from "../ui/lesson/markdown.ts";
import { loadMath } from "../ui/view/math.ts";
import { htmlOf, standalone } from "../ui/view/printable.ts";

/** `order` is that in which the choices are shown. */
export async function keyTo(exercise: Exercise, order: number[] | undefined, sources: Sources): Promise<unknown> {
  const { check } = exercise.step;
  const letters = (await rightChoicesOf(exercise)).map((place) => letterOf(order?.indexOf(place) ?? place));
  const answer = letters.sort().join(", ") || (check && (await kindOf(check).paper.key(check, exercise)));
  return html`${answer ? html`<p><strong>${answer}</strong></p>` : nothing}${paragraphsOf(await solutionOf(exercise), sources)}`;
}

/** Every variant of each question, with its answer. */
export async function keyPage({ master }: Issued, { engines, report }: TaskContext): Promise<string> {
  await loadMath();
  const { title, steps } = master.activity;
  const withhold = withholding(engines(), master.activity);
  // Pictures would be repeated for each variant, so their words stand for them.
  const sources = { terms: {} };
  const parts = [htmlOf(html`<h1>${title}: key to edition ${master.edition.slice(0, 6)}</h1>`)];
  for (const [index, step] of steps.entries()) {
    const count = step.check ? (hasOwnNumbers(step) ? at(master.variants, index).length : 1) : 0;
    if (count > 0) parts.push(htmlOf(html`<h2>${index + 1}. ${step.title}</h2>`));
    for (let number = 0; number < count; number++) {
      report((index + number / count) / steps.length);
      const exercise = exerciseOf(engines(), master, withhold, index, number);
      const { text, choices } = await wordsOf(exercise);
      parts.push(
        htmlOf(html`<section>${count > 1 ? html`<h3>Variant ${number + 1}</h3>` : nothing}${paragraphsOf(text, sources)}
          ${choices.map((choice, place) => html`<p>${letterOf(place)}. ${phraseOf(choice)}</p>`)}${await keyTo(exercise, undefined, sources)}</section>`),
      );
    }
  }
  return standalone(`${title}: key`, ...parts);
}
