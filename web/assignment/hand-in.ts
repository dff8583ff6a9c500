// A student's work as one small file. It holds answers and scenes, and never a score.
import { strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { digestOf } from "../core/digest.ts";
import { ChalklineError } from "../data/error.ts";
import { isSameSample, largestSample } from "../data/sources.ts";
import { isOfKind, parseStored } from "../data/stored-file.ts";
import { most } from "../exercise/fields.ts";
import { findLab } from "../labs/labs.ts";
import { differ, optionValues, parseScene, type Scene, withOptions } from "../scene/scene.ts";
import { changeSchema } from "../storage/fields.ts";
import { slugOf } from "../text/file-names.ts";
import { longestName, plainId, type Student, tidied, wordsIn } from "./student.ts";

/** In bytes. */
export const largestHandIn = 1_000_000;

const upTo = (length: number) => v.pipe(v.string(), v.maxLength(length));
const named = v.pipe(upTo(longestName), v.transform(tidied));
const anything = v.exactOptional(v.record(v.string(), v.unknown()));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const place = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most.items));

const response = v.object({
  question: upTo(2 * most.line),
  /** When it was last changed. */
  at: time,
  /** Digests of the scene and of the words that it answers, which tell if a later edition has changed them. */
  of: v.tuple([upTo(32), upTo(32)]),
  typed: v.exactOptional(upTo(most.text)),
  /** Places among the choices as they were shown. */
  choice: v.exactOptional(place),
  ticked: v.exactOptional(v.pipe(v.array(place), v.maxLength(most.items))),
  /** Whatever differs from the question's own scene. */
  scene: v.exactOptional(v.object({ data: anything, rows: anything, setup: anything, options: anything })),
});

const schema = v.object({
  handIn: v.picklist([1, 2]),
  assignment: upTo(most.line),
  edition: upTo(64),
  title: upTo(most.line),
  student: v.pipe(
    v.object({ name: named, id: named }),
    v.check((student) => plainId(student) !== "" && wordsIn(student.name).length > 0),
  ),
  savedAt: time,
  responses: v.pipe(v.array(response), v.maxLength(most.steps)),
  /** From format 2: what the responses were made from, by which two files are merged. Marking does not read it. */
  changes: v.exactOptional(v.array(changeSchema)),
});

export type Response = v.InferOutput<typeof response>;
export type HandIn = v.InferOutput<typeof schema>;

export const handInText = (handIn: HandIn): string => `${JSON.stringify({ ...handIn, check: digestOf(handIn) })}\n`;

const isHandIn = (stored: unknown): stored is Record<string, unknown> => isOfKind(stored, "handIn");

/** The check shows a careless edit. It cannot show a careful one, since the student's page knows how it is made. */
export function parseHandIn(stored: unknown): HandIn {
  if (!isHandIn(stored)) throw new ChalklineError("file", "It is not a hand-in that Chalkline saved.");
  const [handIn, { check, ...body }] = [parseStored("handIn", schema, stored, 2), stored];
  if (check !== digestOf(body)) throw new ChalklineError("edited", "It has been edited since Chalkline saved it.");
  return handIn;
}

export const stemOf = ({ name, id }: Student): string => `${slugOf(name, 40)}-${slugOf(id, 30)}`;

export const fileNameOf = ({ student, title }: HandIn): string => `${stemOf(student)}-${slugOf(title, 30)}.json`;

const rowsOf = ({ edits: { cells, added, removed } }: Scene): Record<string, unknown> => ({ cells, added, removed });

/** Nothing if it is as it started. A table of the student's own would be too large, and is no answer to anything. */
export function changesFrom(start: Scene, scene: Scene): Response["scene"] {
  const isSame = isSameSample(start.data, scene.data);
  if (!isSame && scene.data.name === "own" && !scene.data.drawn) return undefined;
  const changes = {
    ...(!isSame && { data: scene.data }),
    ...(differ(rowsOf(start), rowsOf(scene)) && { rows: rowsOf(scene) }),
    ...(differ(start.edits.setup, scene.edits.setup) && { setup: scene.edits.setup ?? {} }),
    ...(differ(start.options, scene.options) && { options: scene.options }),
  };
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** Whether no more has changed than which part of the lab is on show. */
export function isOnlyLookedAt(start: Scene, scene: Scene): boolean {
  const lab = findLab(start.lab);
  const parts = Object.entries(optionValues(lab, start)).filter(([name]) => lab.options[name]?.onlyShows);
  return !changesFrom(start, withOptions(lab, scene, Object.fromEntries(parts)));
}

/** Throws if the changes do not make a scene of that lab. */
export function sceneFrom(start: Scene, changes: Response["scene"]): Scene {
  if (!changes) return start;
  const { data, rows, setup = start.edits.setup, options = start.options } = changes;
  const edits = { ...(rows ?? rowsOf(start)), ...(setup && Object.keys(setup).length > 0 && { setup }) };
  const scene = parseScene({ ...start, data: data ?? start.data, edits, options }, findLab);
  // A few bytes could otherwise ask for a million rows.
  if (scene.edits.added > start.edits.added + largestSample)
    throw new ChalklineError("limit", "It adds too many rows.");
  // What is the same stays the very same, with all that has been worked out on it.
  return { ...scene, ...(!data && { data: start.data }), ...(!rows && !changes.setup && { edits: start.edits }) };
}

const signs = { start: "CHALKLINE-HAND-IN:", end: ":END" };

/** For pasting into a course site's text box, whose editor would change quotation marks and spaces. */
export const toPaste = (text: string): string => `${signs.start}${btoa(strFromU8(strToU8(text), true))}${signs.end}`;

/** The hand-in that was pasted into a page or a text file, or else the text itself. */
export function unpasted(text: string): string {
  const start = text.trimStart().startsWith("{") ? -1 : text.indexOf(signs.start);
  if (start < 0) return text;
  const pasted = text.slice(start + signs.start.length).split(signs.end)[0] ?? "";
  try {
    return strFromU8(strToU8(atob(pasted.replace(/<[^<>]*>|&nbsp;/g, "")), true));
  } catch {
    throw new ChalklineError("file", "It holds only a part of a hand-in that was copied.");
  }
}
