// A student's answers as fields. What is typed, what is chosen and each setting of the lab is a field of its own,
// so that a touch to one never replaces another.
import { range } from "d3-array";
import * as v from "valibot";
import { type Copy, type Question, variantFor } from "../assignment/copy.ts";
import type { HandIn, Response } from "../assignment/hand-in.ts";
import type { Student } from "../assignment/student.ts";
import { digestOf } from "../core/digest.ts";
import { keyOf } from "../data/sources.ts";
import type { Answer } from "../exercise/answer.ts";
import { kindOf } from "../questions/any-kind.ts";
import { differ } from "../scene/scene.ts";
import { type Change, Fields } from "../storage/fields.ts";

export type Handed = Omit<Answer, "scene"> & { scene?: Response["scene"] };

/** Without a value, it is an option of the question's scene that has gone back to the lab's default. */
const partSchema = v.object({ of: v.tuple([v.string(), v.string()]), is: v.exactOptional(v.unknown()) });

type Part = v.InferOutput<typeof partSchema>;

/** Another answer, given in a tab or on a computer that did not know of the one that stands. */
export interface Rival {
  at: number;
  given: Handed;
  /** Makes it the answer, and the one that stood its rival. */
  swapIn(): void;
}

const sceneParts = ["data", "rows", "setup"] as const;

const option = "option.";

const isOfScene = (name: string): boolean => !["typed", "choice", "ticked"].includes(name);

const keyOfPart = (name: string, question: string): string => `${name} ${question}`;

const nameIn = (key: string): string => key.slice(0, key.indexOf(" "));

const questionIn = (key: string): string => key.slice(key.indexOf(" ") + 1);

export class Answers {
  readonly fields = new Fields();
  readonly #copy: Copy;
  readonly #student: Student;
  readonly #digests = new Map<Question, Response["of"]>();

  constructor(copy: Copy, student: Student) {
    [this.#copy, this.#student] = [copy, student];
  }

  #digestsOf(question: Question): Response["of"] {
    const { scene, sample, text, label, choices } = variantFor(this.#student, this.#copy, question);
    const table = typeof scene.data === "number" && this.#copy.tables[scene.data];
    const digests = this.#digests.get(question) ?? [
      digestOf([{ ...scene, data: table ? keyOf(table) : scene.data }, sample, question.sample], 8),
      digestOf([question.kind, text, label, choices], 8),
    ];
    this.#digests.set(question, digests);
    return digests;
  }

  #startOptions(id: string): Record<string, unknown> {
    const question = this.#copy.questions.find((each) => each.id === id);
    return question ? variantFor(this.#student, this.#copy, question).scene.options : {};
  }

  /** By name, each with its `is`. */
  #partsOf(id: string, { typed, choice, ticked, scene }: Handed): Map<string, Omit<Part, "of">> {
    const start = this.#startOptions(id);
    const options = scene?.options ?? start;
    const set = Object.entries({
      typed: typed || undefined,
      choice,
      ticked: ticked?.length ? ticked : undefined,
      ...Object.fromEntries(sceneParts.map((name) => [name, scene?.[name]])),
    });
    const changed = Object.keys({ ...start, ...options }).filter((name) => differ(start[name], options[name]));
    return new Map([
      ...set.flatMap(([name, is]) => (is === undefined ? [] : [[name, { is }] as const])),
      ...changed.map((name) => [option + name, name in options ? { is: options[name] } : {}] as const),
    ]);
  }

  #givenIn(question: Question, parts: Map<string, Part>): Omit<Response, "question" | "at" | "of"> {
    const is = (name: string): unknown => parts.get(name)?.is;
    const changed = [...parts].flatMap(([name, part]) =>
      name.startsWith(option) ? [[name.slice(option.length), part.is]] : [],
    );
    const options = Object.entries({ ...this.#startOptions(question.id), ...Object.fromEntries(changed) });
    const scene = Object.fromEntries([
      ...sceneParts.flatMap((name) => (parts.has(name) ? [[name, is(name)]] : [])),
      ...(changed.length > 0
        ? [["options", Object.fromEntries(options.filter(([, value]) => value !== undefined))]]
        : []),
    ]);
    return {
      ...(parts.has("typed") && { typed: String(is("typed")) }),
      ...(parts.has("choice") && { choice: Number(is("choice")) }),
      ...(parts.has("ticked") && { ticked: [is("ticked")].flat().map(Number) }),
      ...(Object.keys(scene).length > 0 && { scene }),
    };
  }

  #keysOf({ id }: Question): string[] {
    return this.fields.keys.filter((key) => questionIn(key) === id).sort();
  }

  /** Of each part, the latest first. */
  #changesTo(question: Question): [name: string, changes: (Change & { value: Part })[]][] {
    const isPart = (change: Change): change is Change & { value: Part } => v.is(partSchema, change.value);
    return this.#keysOf(question).map((key) => [nameIn(key), this.fields.rivals(key).filter(isPart)]);
  }

  /** A scene or a choice from an edition in which it meant something else does not. Anything typed does. */
  #fits(question: Question, name: string, { of }: Part): boolean {
    const now = this.#digestsOf(question);
    return isOfScene(name) ? of[0] === now[0] : name === "typed" || of[1] === now[1];
  }

  /** The latest of each part that fits; or, with a later `place`, one that lost to it where there is one. */
  #standing(question: Question, place = 0): { at: number; parts: Map<string, Part>; own: Change[] } {
    const standing = this.#changesTo(question).flatMap(([name, changes]) => {
      const fitting = changes.filter(({ value }) => this.#fits(question, name, value));
      const change = fitting[place] ?? fitting[0];
      return change ? { name, isRival: fitting.length > place, ...change } : [];
    });
    const own = standing.filter(({ isRival }) => isRival);
    return {
      own,
      at: Math.max(0, ...own.map(({ at }) => at)),
      parts: new Map(standing.map(({ name, value }) => [name, value])),
    };
  }

  responseTo(question: Question): Response | undefined {
    const { at, parts } = this.#standing(question);
    const { scene, ...given } = this.#givenIn(question, parts);
    const response = { question: question.id, at, of: this.#digestsOf(question), ...given, ...(scene && { scene }) };
    return parts.size > 0 ? response : undefined;
  }

  /** Only a difference in what is marked counts. */
  rivalsTo(question: Question): Rival[] {
    const count = Math.max(0, ...this.#changesTo(question).map(([, changes]) => changes.length));
    const all = range(count).map((place) => {
      const { at, parts, own } = this.#standing(question, place);
      const swapIn = (): void => {
        for (const change of own) this.fields.promote(change);
      };
      return { at, given: this.#givenIn(question, parts), swapIn };
    });
    const marked = ({ given: { typed, choice, ticked, scene } }: Rival): unknown => [
      typed,
      choice,
      ticked,
      kindOf(question)?.answerIs === "scene" && scene,
    ];
    return all.filter((each, i) => i > 0 && all.slice(0, i).every((other) => differ(marked(other), marked(each))));
  }

  /** Whether it was answered in an edition in which it read otherwise. */
  isOutdated(question: Question): boolean {
    return this.#changesTo(question).some(
      ([, [latest]]) => latest && differ(latest.value.of, this.#digestsOf(question)),
    );
  }

  /** Writes only the parts that differ, and whatever is left from another edition. */
  change(question: Question, changes: Handed): void {
    const before = this.#standing(question).parts;
    this.#write(
      question,
      { ...this.#givenIn(question, before), ...changes },
      (name, part) => differ(before.get(name), part) || this.#isStale(question, name),
    );
  }

  #isStale(question: Question, name: string): boolean {
    const latest = this.fields.get<Part>(keyOfPart(name, question.id));
    return !!latest && differ(latest.of, this.#digestsOf(question));
  }

  /** Makes it the one answer, in the place of any rival. */
  settle(question: Question, given: Handed): void {
    this.#write(question, given, () => true);
  }

  #write(question: Question, given: Handed, isWanted: (name: string, part: Part | undefined) => boolean): void {
    const [of, parts] = [this.#digestsOf(question), this.#partsOf(question.id, given)];
    const names = new Set([...parts.keys(), ...this.#keysOf(question).map(nameIn)]);
    this.fields.setAll(
      [...names].flatMap((name) => {
        const part = parts.has(name) ? { of, ...parts.get(name) } : undefined;
        return isWanted(name, part) ? [[keyOfPart(name, question.id), part] as const] : [];
      }),
    );
  }

  get responses(): Response[] {
    return this.#copy.questions.flatMap((question) => this.responseTo(question) ?? []);
  }

  /** Format 1 has one time for a whole response, so each of its parts gets that time, and a later one replaces it. */
  add({ responses, changes }: Pick<HandIn, "responses" | "changes">): void {
    this.fields.merge(
      changes ??
        responses.flatMap(({ question, at, of, ...given }) =>
          Array.from(this.#partsOf(question, given), ([name, part]) => ({
            key: keyOfPart(name, question),
            value: { of, ...part },
            at,
            by: "format 1",
          })),
        ),
    );
  }
}
