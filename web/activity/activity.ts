// The stored form of a lesson, built in or a lecturer's. Only its shape is checked here; see validation.ts.
import * as v from "valibot";
import { ChalklineError } from "../data/error.ts";
import { type OwnSource, ownSchema } from "../data/own.ts";
import { isSameSource } from "../data/sources.ts";
import { inheriting } from "../exercise/carrying-on.ts";
import { count, fields, line, listOf, most, named, text } from "../exercise/fields.ts";
import { ActivityError, type Changes, type Step, stepFields } from "../exercise/step.ts";
import { hasLab } from "../lab/no-lab.ts";
import { openingLab } from "../labs/labs.ts";
import { kinds } from "../questions/all.ts";
import { withReferences } from "../storage/references.ts";
import { glossary, keysIn } from "../text/glossary.ts";

const picture = v.pipe(
  v.string("It must be text."),
  v.maxLength(most.picture, "It is too large. A picture may take 1 MB."),
  v.regex(
    /^data:image\/(png|jpeg|webp|gif);base64,[\w+/=]+$/,
    "It must hold a PNG, JPEG, WebP or GIF picture, as a data: address.",
  ),
);

/** Only when it is needed: the first use of Intl would hold up the page's start. */
const kindNames = (): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(Object.keys(kinds).map((name) => `“${name}”`));

const check = v.variant(
  "kind",
  Object.values(kinds).map(({ schema }) => schema),
  () => `It must be ${kindNames()}.`,
);

const step = fields({ ...stepFields, check: v.exactOptional(check) });

export const activitySchema = fields({
  activity: v.literal(1, "It must be 1, the version of the format."),
  id: v.optional(line, ""),
  title: line,
  mode: v.exactOptional(v.picklist(["practice", "marked"], "It must be “practice” or “marked”.")),
  variants: v.exactOptional(count(1, most.variants)),
  steps: v.pipe(
    v.array(step, "It must be a list."),
    v.minLength(1, "There must be at least one."),
    v.maxLength(most.steps, `There may be ${most.steps} at most.`),
  ),
  recap: v.optional(text, ""),
  reading: listOf(line),
  terms: named(line, most.terms),
  pictures: v.exactOptional(named(picture).wrapped),
  opensAs: v.exactOptional(v.picklist(["steps", "page"], "It must be “steps” or “page”.")),
  tables: listOf(ownSchema),
});

/** Its scenes hold their tables themselves, as any scene does. */
export type Activity = Omit<v.InferOutput<typeof activitySchema>, "tables" | "steps"> & { steps: Step[] };

type Data = NonNullable<Changes["data"]>;

export function withEachData(steps: Step[], change: (data: Data, step: number, field: string) => Data): Step[] {
  const changed = <T extends Changes>(part: T, step: number, field: string): T =>
    part.data?.name === "own" ? { ...part, data: change(part.data, step, field) } : part;
  return steps.map(({ check, ...step }, i) => ({
    ...step,
    scene: changed(step.scene, i, "scene.data"),
    ...(check && { check: check.reveal ? { ...check, reveal: changed(check.reveal, i, "check.reveal.data") } : check }),
  }));
}

export const isActivity = (input: unknown): input is Activity =>
  typeof input === "object" && input !== null && "activity" in input;

/** A step without an id is known by its place and its title. */
function withIds(given: Step[]): Step[] {
  const steps = given.map((step, i) => ({ ...step, id: step.id || `${i + 1} ${step.title}` }));
  const repeat = steps.findIndex(({ id }, i) => steps.findIndex((other) => other.id === id) < i);
  if (repeat >= 0)
    throw new ActivityError(repeat, "id", "An earlier step has the same id. Change it, or leave it out.");
  return steps;
}

function faultOf({ path: items, message }: v.BaseIssue<unknown>): ActivityError {
  const path = items?.map(({ key }) => key) ?? ["activity"];
  const inStep = path[0] === "steps" && path.length > 2;
  return new ActivityError(inStep ? Number(path[1]) : undefined, path.slice(inStep ? 2 : 0).join("."), message);
}

export const formFaultsIn = (input: unknown): ActivityError[] =>
  v.safeParse(activitySchema, input).issues?.map(faultOf) ?? [];

const parsed = new WeakSet<object>();

/** What this returns comes back from it as the very same object. */
export function parseActivity(input: unknown): Activity {
  if (isActivity(input) && parsed.has(input)) return input;
  if (isActivity(input) && typeof input.activity === "number" && input.activity > 1) {
    throw new ChalklineError(
      "activity",
      `It comes from a newer Chalkline (activity format ${input.activity}; this one reads 1). Open it in that one.`,
    );
  }
  const { issues, output } = v.safeParse(activitySchema, input, { abortEarly: true });
  if (issues) throw faultOf(issues[0]);
  const { tables, ...activity } = output;
  const steps = withEachData(withIds(activity.steps as Step[]), (data, step, field) => {
    const table = typeof data.table === "number" ? tables[data.table] : v.is(ownSchema, data) && data;
    if (!table) throw new ActivityError(step, field, "It must give the number of one of the activity’s tables.");
    return table;
  });
  for (const [i, step] of steps.entries()) steps[i] = inheriting(step, steps[i - 1]);
  const result = { ...activity, steps };
  parsed.add(result);
  return result;
}

/** For a file or link: a table that several steps use is written once. */
export function storedForm(activity: Activity): Activity & { tables: OwnSource[] } {
  const tables: OwnSource[] = [];
  const steps = withEachData(activity.steps, (data) => {
    const known = tables.findIndex((table) => isSameSource(table, data as OwnSource));
    return { name: "own", table: known >= 0 ? known : tables.push(data as OwnSource) - 1 };
  });
  return { ...activity, steps, tables };
}

/** The lab that a link to it names. */
export const labOf = ({ steps }: Activity): string =>
  steps.map(({ scene }) => scene).find(hasLab)?.lab ?? openingLab.id;

/** With the glossary's meaning of each term that it links to and does not define. */
export function withGlossary(activity: Activity): Activity {
  const lacking = keysIn(withReferences([activity.steps, activity.recap, activity.reading])).filter(
    (key) => !Object.hasOwn(activity.terms, key) && Object.hasOwn(glossary, key),
  );
  if (lacking.length === 0) return activity;
  const terms = { ...activity.terms, ...Object.fromEntries(lacking.map((key) => [key, glossary[key]?.meaning ?? ""])) };
  const result = { ...activity, terms };
  if (parsed.has(activity)) parsed.add(result);
  return result;
}
