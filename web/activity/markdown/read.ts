// From Markdown to an activity, with each fault at its line.
import { attempt, ChalklineError, isFault } from "../../data/error.ts";
import type { OwnSource } from "../../data/own.ts";
import { ActivityError } from "../../exercise/step.ts";
import { type Activity, formFaultsIn, parseActivity, withGlossary } from "../activity.ts";
import { type Attachments, picturesIn } from "./attachments.ts";
import { isData, isPath, schema, withData } from "./data-fields.ts";
import type { LineFault } from "./outline.ts";
import { withEachField } from "./schema-walk.ts";
import type { Fields, Path, Source } from "./source.ts";

export function faultAt(source: Source, { step, field, problem }: ActivityError): LineFault {
  const path = [...(step === undefined ? [] : ["steps", step]), ...field.split(".")];
  return { line: source.lineOf(path, /“#?(.+?)”/.exec(problem)?.[1]), cause: `${field}: ${problem}` };
}

/** YAML takes 0.50 for a number and an empty field for null, where an author means a text and nothing. */
function asMeant(source: Source): Fields {
  return withEachField(schema, source.stored, (value, field, path) => {
    const isText = (field.wrapped ?? field).type === "string";
    if (value === null && field.wrapped) return undefined;
    return isText && ["number", "boolean"].includes(typeof value) ? (source.spellingAt(path) ?? String(value)) : value;
  }) as Fields;
}

/** Its files are only named, each as `{ file }`. Throws at the first fault of its form. */
export const withoutFiles = (source: Source): Activity =>
  withGlossary(parseActivity(withData(asMeant(source), (file) => ({ file }))));

/** It has no activity if it has any fault. Only its form and its files are checked here. */
export async function activityIn(
  source: Source,
  attachments: Attachments,
): Promise<{ activity?: Activity; faults: LineFault[] }> {
  if (source.faults.length > 0) return { faults: source.faults };
  const [stored, faults] = [asMeant(source), [] as LineFault[]];
  const [tables, pictures] = [new Map<string, Path>(), new Map<string, Path>()];
  withEachField(schema, stored, (value, _, field) => {
    if (typeof value !== "string") return value;
    if (isData(field) && isPath(value) && !tables.has(value)) tables.set(value, field);
    else if (isData(field) && !isPath(value) && value.includes("."))
      faults.push({
        line: source.lineOf(field),
        cause: `A file beside this one is named with ./ in front, as in ./${value.replace(/.*[/\\]/, "")}.`,
      });
    for (const address of picturesIn(value))
      if (!/^[a-z]+:|^\//i.test(address) && !Object.hasOwn(Object(stored.pictures), address))
        pictures.set(address, field);
    return value;
  });
  const load = async <T>(named: Map<string, Path>, open: (path: string) => Promise<T>): Promise<Map<string, T>> => {
    const opened = new Map<string, T>();
    for (const [path, field] of named) {
      const found = await attempt(open(path));
      if (isFault(found)) faults.push({ line: source.lineOf(field, path), cause: `${path}: ${found.fault}` });
      else opened.set(path, found);
    }
    return opened;
  };
  const [rows, images] = [await load<OwnSource>(tables, attachments.table), await load(pictures, attachments.picture)];
  const whole = {
    ...withData(stored, (path) => rows.get(path) ?? {}),
    ...(images.size > 0 && { pictures: { ...Object(stored.pictures), ...Object.fromEntries(images) } }),
  };
  faults.push(...formFaultsIn(whole).map((fault) => faultAt(source, fault)));
  try {
    return faults.length > 0 ? { faults } : { activity: withGlossary(parseActivity(whole)), faults };
  } catch (error) {
    if (!(error instanceof ChalklineError)) throw error;
    return { faults: [error instanceof ActivityError ? faultAt(source, error) : { line: 1, cause: error.message }] };
  }
}
