// An assignment on paper: so many variants, each on sheets of its own, and their key.
import { range } from "d3-array";
import { html, nothing } from "lit";
import type { Activity } from "../activity/activity.ts";
import type { Words } from "../activity/words.ts";
import { type Issued, issue } from "../assignment/issuing.ts";
import { exerciseOf } from "../assignment/master.ts";
import { digestOf } from "../core/digest.ts";
import { at } from "../core/lists.ts";
import { pick, type Table } from "../data/table.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { type Screen, screenOf } from "../exercise/screen.ts";
import { pointsOf } from "../exercise/step.ts";
import type { Emphasis } from "../lab/emphasis.ts";
import { marksText } from "../lesson/summary.ts";
import { PlotGroup } from "../plot/plot-group.ts";
import { kindOf, withholding } from "../questions/any-kind.ts";
import type { Need } from "../questions/kind.ts";
import { withReferences } from "../storage/references.ts";
import { short } from "../text/numbers.ts";
import type { TaskContext } from "../ui/controls/task.ts";
import { paragraphsOf, phraseOf } from "../ui/lesson/markdown.ts";
import { loadMath } from "../ui/view/math.ts";
import { htmlOf, printed, standalone } from "../ui/view/printable.ts";
import { keyTo } from "./key.ts";

export const mostPapers = 50;

export interface Papers {
  papers: string;
  key: string;
  /** The questions that cannot be answered from a paper, each with why. */
  leftOut: { id: string; says: string }[];
}

function figuresOf({ panels }: Screen, style: CSSStyleDeclaration): string {
  const plotGroup = new PlotGroup();
  const blocks = panels.flatMap(({ name, blocks }) => (name === "panel:notices" ? [] : blocks));
  return htmlOf(html`<div class="figures">${blocks.map((block) => printed(block, plotGroup, style))}</div>`);
}

const rowsOf = ({ columns }: Table): unknown =>
  html`<table class="rows"><thead><tr>${columns.map(({ name }) => html`<th>${name}</th>`)}</tr></thead>
    <tbody>${range(columns[0]?.values.length ?? 0).map((row) => html`<tr>${columns.map(({ values }) => html`<td>${typeof values[row] === "number" ? short(values[row]) : values[row]}</td>`)}</tr>`)}</tbody></table>`;

const answerSpace = ({ step: { check } }: Exercise, words: Words): unknown =>
  check ? kindOf(check).paper.answerSpace(check, { ...words, phrase: phraseOf }) : nothing;

async function needOf(exercise: Exercise, shows: string[]): Promise<Need> {
  const { check } = exercise.step;
  return (check && (await kindOf(check).paper.need?.(check, exercise, shows))) ?? {};
}

/** `style` gives the figures their colours. */
export async function papersOf(
  activity: Activity,
  count: number,
  insisted: Set<string>,
  style: CSSStyleDeclaration,
  { engines, report }: TaskContext,
): Promise<Papers> {
  const { master, copy }: Issued = await issue(engines, activity, count, (share) => report(share / 4));
  await loadMath();
  const withhold = withholding(engines(), activity);
  // A definition cannot be opened on paper.
  const sources = { ...activity, terms: {} };
  const [papers, keys, figures] = [[] as string[], [] as string[], new Map<string, string>()];
  const needs: Need[] = [];
  for (const index of activity.steps.keys())
    needs.push(await needOf(exerciseOf(engines(), master, withhold, index, 0), at(copy.questions, index).shows));
  const leftOut = activity.steps.flatMap(({ id, title }, index) => {
    const { lack } = at(needs, index);
    return lack && !insisted.has(id)
      ? {
          id,
          says: `Question ${index + 1}, “${title}”, is left out of the papers, and the later ones move up. ${lack}`,
        }
      : [];
  });
  const printable = [...activity.steps.entries()].filter(([, step]) => leftOut.every(({ id }) => id !== step.id));
  for (const paper of range(count)) {
    const [questions, answers] = [[] as string[], [] as unknown[]];
    for (const [place, [index, { title, check }]] of printable.entries()) {
      report(0.25 + (0.75 * (paper + index / activity.steps.length)) / count);
      const number = paper % at(master.variants, index).length;
      const [exercise, words] = [
        exerciseOf(engines(), master, withhold, index, number),
        at(at(copy.questions, index).variants, number),
      ];
      const [scene, { columns }] = [await exercise.scene(), at(needs, index)];
      const emphasis: Emphasis = { shows: at(copy.questions, index).shows, marks: words.marks, asks: "marked" };
      const shown = digestOf(withReferences([scene, emphasis, columns]));
      if (!figures.has(shown)) {
        const screen = await screenOf(exercise.engine, scene, emphasis);
        figures.set(
          shown,
          figuresOf(screen, style) + (columns ? htmlOf(rowsOf(pick(screen.data.table, ...columns))) : ""),
        );
      }
      const heading = html`<h3>${place + 1}. ${title} <small>${check ? marksText(pointsOf(check)) : ""}</small></h3>`;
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
  return { papers: standalone(activity.title, ...papers), key: standalone(`${activity.title}: key`, ...keys), leftOut };
}
