// The students' copy of an assignment. It is made of only the fields below, so that nothing else can slip into it.
import type { Activity } from "../activity/activity.ts";
import type { Words } from "../activity/words.ts";
import { at } from "../core/lists.ts";
import type { OwnSource } from "../data/own.ts";
import type { Remote } from "../engine/remote.ts";
import { firstOfRun } from "../exercise/carrying-on.ts";
import { sampled } from "../exercise/rows.ts";
import type { Rules } from "../exercise/rules.ts";
import type { Scene } from "../scene/scene.ts";
import { type Student, variantOf } from "./student.ts";

export interface QuestionVariant extends Words {
  /** Before any sample is taken. A number stands for one of the copy's tables. */
  scene: Omit<Scene, "data"> & { data: Scene["data"] | number };
  sample: number | undefined;
  /** For a question whose answer depends on the scene. */
  rules: Rules | undefined;
}

export interface Question {
  id: string;
  title: string;
  /** None, for a page that is only to be read. */
  kind: string | undefined;
  points: number;
  /** All that it shows besides its first plot. */
  shows: string[];
  /** How many rows each student gets. */
  sample: number | undefined;
  carryOn?: boolean;
  /** What its kind tells of its check. */
  told: object;
  variants: QuestionVariant[];
}

export interface Copy extends Pick<Activity, "title" | "terms" | "pictures"> {
  id: string;
  edition: string;
  tables: OwnSource[];
  questions: Question[];
}

export function variantFor(student: Student, { id, questions }: Copy, question: Question): QuestionVariant {
  const first = question.carryOn ? firstOfRun(questions, questions.indexOf(question)) : question;
  return at(question.variants, variantOf(student, id, first, question.variants.length));
}

export function startOf(
  engine: Remote,
  { tables }: Copy,
  question: Question,
  { scene, sample }: QuestionVariant,
): Promise<Scene> {
  const data = typeof scene.data === "number" ? at(tables, scene.data) : scene.data;
  return sampled(engine, { ...scene, data }, question.sample, sample);
}
