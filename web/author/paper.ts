// An assignment on paper: so many variants, each on sheets of its own, and their key.
import { range } from "d3-array";
import { html, nothing } from "lit";
import { type Issued, issue } from "../assignment/issuing.ts";
import { exerciseOf } from "../assignment/master.ts";
import { withholding } from "../assignment/rows.ts";
import { digestOf } from "../core/digest.ts";
import { at } from "../core/lists.ts";
import type { Emphasis } from "../labs/kit/definition/emphasis.ts";
import { findLab } from "../labs/labs.ts";
import { type Activity, choicesOf, pointsOf } from "../lesson/activity.ts";
import type { Exercise } from "../lesson/exercise.ts";
import { holds } from "../lesson/judging.ts";
import { marksText } from "../lesson/summary.ts";
import { toleranceText } from "../lesson/typed.ts";
import { solutionOf, type Words } from "../lesson/words.ts";
import { RunningLab } from "../runtime/running-lab.ts";
import type { Scene } from "../scene/scene.ts";
import { short } from "../text/numbers.ts";
import type { Means } from "../ui/controls/task.ts";
import { paragraphsOf, phraseOf, type Sources } from "../ui/lesson/markdown.ts";
import { loadMath } from "../ui/view/math.ts";
import { htmlOf, printed, standalone } from "../ui/view/printable.ts";
import { type Block, present } from "../view/blocks.ts";
import { withReferences } from "../workspace/references.ts";
import { Workspace } from "../workspace/workspace.ts";

export const mostPapers = 50;

/** What the lab shows of a scene, once it has worked all of it out. */
async function figuresOf(scene: Scene, emphasis: Emphasis, style: CSSStyleDeclaration): Promise<string> {
  const { view, board } = await new Promise<RunningLab>((resolve) => {
    const ignore = (): void => {};
    const redraw = (): unknown => running.busy || resolve(running);
    const running = new RunningLab(findLab(scene.lab), scene, new Workspace(), {
      redraw,
      changed: ignore,
      leave: ignore,
      isAmongLabs: () => false,
    });
    running.emphasis = emphasis;
    running.wake();
  });
  const blocks = present<Block>([
    ...present(view?.stage).flatMap((item) => ("marks" in item ? { plots: [item] } : item.blocks)),
    ...(view?.below ?? []),
    ...(view?.readout ?? []),
    ...present(view?.formula).map((math) => ({ math })),
  ]);
  return htmlOf(html`<div class="figures">${blocks.map((block) => printed(block, board, style))}</div>`);
}

const letterOf = (place: number): string => String.fromCharCode(97 + place);

function answerSpace({ step: { check } }: Exercise, { label, choices }: Words): unknown {
  // An answer that is read off a changed lab cannot be had on paper.
  if (check?.kind === "number" && !/\bafter\./.test(check.answer))
    return html`<p>${phraseOf(label)} <span class="blank"></span> <span class="aside">${toleranceText(check.tolerance ?? {})}</span></p>`;
  if (choices.length > 0)
    return html`<div class="choices">${choices.map((text, i) => html`<p>☐ (${letterOf(i)}) ${phraseOf(text)}</p>`)}</div>`;
  if (!check) return nothing;
  return html`${check.kind === "written" ? nothing : html`<p class="aside">On paper, say what you would do in the lab, and why.</p>`}${range(5).map(() => html`<div class="line"></div>`)}`;
}

async function keyTo(exercise: Exercise, order: number[] | undefined, sources: Sources): Promise<unknown> {
  const { check } = exercise.step;
  const choices = choicesOf(check);
  const truths = await Promise.all(
    (order ?? range(choices.length)).map((place) => exercise.value(at(choices, place).when)),
  );
  const answer =
    check?.kind === "number"
      ? short(await exercise.value(check.answer), 5)
      : choices.length > 0 && `(${letterOf(truths.findIndex(holds))})`;
  return html`${answer ? html`<p><strong>${answer}</strong></p>` : nothing}${paragraphsOf(await solutionOf(exercise), sources)}`;
}

/** `style` gives the figures their colours. */
export async function papersOf(
  activity: Activity,
  count: number,
  style: CSSStyleDeclaration,
  { engines, report }: Means,
): Promise<{ papers: string; key: string }> {
  const { master, copy }: Issued = await issue(engines, activity, count, (share) => report(share / 4));
  await loadMath();
  const withhold = withholding(engines(), activity);
  // A definition cannot be opened on paper.
  const sources = { ...activity, terms: {} };
  const [papers, keys, figures] = [[] as string[], [] as string[], new Map<string, string>()];
  for (const paper of range(count)) {
    const [questions, answers] = [[] as string[], [] as unknown[]];
    for (const [index, { title, check, shows }] of activity.steps.entries()) {
      report(0.25 + (0.75 * (paper + index / activity.steps.length)) / count);
      const number = paper % at(master.variants, index).length;
      const [exercise, words] = [
        exerciseOf(engines(), master, withhold, index, number),
        at(at(copy.questions, index).variants, number),
      ];
      const [scene, emphasis] = [await exercise.scene(), { shows, marks: words.marks }];
      const shown = digestOf(withReferences([scene, emphasis]));
      figures.set(shown, figures.get(shown) ?? (await figuresOf(scene, emphasis, style)));
      const heading = html`<h3>${index + 1}. ${title} <small>${check ? marksText(pointsOf(check)) : ""}</small></h3>`;
      questions.push(
        `<section>${htmlOf([heading, paragraphsOf(words.text, sources)])}${figures.get(shown)}${htmlOf(answerSpace(exercise, words))}</section>`,
      );
      if (check)
        answers.push(
          html`<section>${heading}${await keyTo(exercise, at(at(master.variants, index), number).order, sources)}</section>`,
        );
    }
    const top = html`<h1>${activity.title}</h1><p>Paper ${paper + 1} · Name <span class="blank"></span> ID <span class="blank"></span></p>`;
    papers.push(`<div class="sheet">${htmlOf(top)}${questions.join("")}</div>`);
    keys.push(htmlOf(html`<div class="sheet"><h1>${activity.title}: key to paper ${paper + 1}</h1>${answers}</div>`));
  }
  return { papers: standalone(activity.title, ...papers), key: standalone(`${activity.title}: key`, ...keys) };
}
