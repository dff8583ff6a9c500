// The stored form of a lesson, built in or a lecturer's. Only its shape is checked here; see validation.ts.
import * as v from "valibot";
import { ChalklineError } from "../data/error.ts";
import { type OwnSource, ownSchema } from "../data/own.ts";
import { isSameSource } from "../data/sources.ts";
import type { Lab } from "../labs/kit/definition/lab.ts";
import { glossary, keysIn } from "../text/glossary.ts";

export const most = { steps: 50, items: 30, line: 500, text: 5000, picture: 1_500_000, variants: 1000 };

const upTo = (length: number) =>
  v.pipe(v.string("It must be text."), v.maxLength(length, `It is longer than ${length} characters.`));
const [line, text] = [upTo(most.line), upTo(most.text)];
const formula = v.pipe(
  v.unknown(),
  v.transform((given) =>
    typeof given === "number" || typeof given === "boolean" ? String(given).toUpperCase() : given,
  ),
  line,
);
const finite = v.pipe(v.number("It must be a number."), v.finite());
const tooMany = `It has more than ${most.items} entries.`;

const listOf = <T extends v.GenericSchema>(item: T) =>
  v.optional(v.pipe(v.array(item, "It must be a list."), v.maxLength(most.items, tooMany)), []);

const named = <T extends v.GenericSchema>(item: T) =>
  v.optional(
    v.pipe(
      v.record(line, item, "It must be an object."),
      v.check((entries) => Object.keys(entries).length <= most.items, tooMany),
    ),
    {},
  );

const fields = <T extends v.ObjectEntries>(entries: T) =>
  v.strictObject(entries, ({ expected, received }) => {
    if (expected === "never") return "There is no such field.";
    return received === "undefined" ? "It is missing." : "It must be an object.";
  });

const anything = v.exactOptional(v.record(v.string(), v.unknown(), "It must be an object."));
const changes = {
  data: anything,
  edits: anything,
  options: anything,
  hidden: v.exactOptional(v.array(line, "It must be a list.")),
};
const parts = v.exactOptional(v.array(line, "It must be a list."));
const between = (least: number, greatest: number) =>
  v.pipe(
    finite,
    v.check((value) => value >= least && value <= greatest, `It must be from ${least} to ${greatest}.`),
  );
const count = (least: number, greatest: number) => v.pipe(between(least, greatest), v.integer("It must be whole."));

const explained = {
  points: v.exactOptional(between(0, 1000)),
  solution: v.optional(text, ""),
  shows: parts,
  reveal: v.exactOptional(fields(changes)),
};
const mistake = { text, name: v.exactOptional(line) };
const choices = listOf(fields({ text: line, when: formula, hint: v.optional(text, "") }));
const tolerance = fields({ percent: v.exactOptional(between(0, 100)), amount: v.exactOptional(between(0, 1e15)) });

const check = v.variant(
  "kind",
  [
    fields({
      kind: v.literal("goal"),
      reach: formula,
      keep: listOf(line),
      hints: listOf(fields({ when: formula, ...mistake })),
      hint: v.optional(text, ""),
      ...explained,
    }),
    fields({
      kind: v.literal("number"),
      label: v.optional(line, ""),
      answer: formula,
      tolerance: v.exactOptional(tolerance),
      hints: listOf(fields({ given: formula, ...mistake })),
      hint: v.optional(text, ""),
      ...explained,
    }),
    fields({ kind: v.literal("predict"), choices, ...explained }),
    fields({ kind: v.literal("choice"), choices, keepsOrder: v.exactOptional(v.boolean()), ...explained }),
    fields({ kind: v.literal("written"), ...explained }),
    fields({ kind: v.literal("contest"), keptBack: v.optional(between(0.05, 0.9), 0.3), ...explained }),
  ],
  "It must be “goal”, “number”, “predict”, “choice”, “written” or “contest”.",
);

const mark = fields({
  on: v.exactOptional(line),
  x: v.exactOptional(formula),
  y: v.exactOptional(formula),
  label: line,
});

const picture = v.pipe(
  v.string("It must be text."),
  v.maxLength(most.picture, "It is too large. A picture may take 1 MB."),
  v.regex(
    /^data:image\/(png|jpeg|webp|gif);base64,[\w+/=]+$/,
    "It must hold a PNG, JPEG, WebP or GIF picture, as a data: address.",
  ),
);

const step = fields({
  id: v.optional(v.pipe(v.string("It must be text."), v.maxLength(2 * most.line, "It is too long.")), ""),
  title: line,
  scene: fields({ version: v.exactOptional(finite), lab: line, ...changes }),
  draw: named(fields({ from: finite, to: finite, by: v.optional(finite, 1) })),
  let: named(formula),
  require: v.exactOptional(formula),
  text,
  shows: parts,
  mayReveal: parts,
  marks: v.exactOptional(v.pipe(v.array(mark, "It must be a list."), v.maxLength(most.items, tooMany))),
  sample: v.exactOptional(count(3, 1_000_000)),
  check: v.exactOptional(check),
});

const schema = fields({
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
  terms: named(line),
  pictures: v.exactOptional(named(picture).wrapped),
  opensAs: v.exactOptional(v.picklist(["steps", "page"], "It must be “steps” or “page”.")),
  tables: listOf(ownSchema),
});

/** Its scenes hold their tables themselves, as any scene does. */
export type Activity = Omit<v.InferOutput<typeof schema>, "tables">;
export type Step = Activity["steps"][number];
export type Check = NonNullable<Step["check"]>;
export type CheckOf<Kind extends Check["kind"]> = Extract<Check, { kind: Kind }>;
/** A scene in which "{{…}}" may stand for a number. */
export type Sketch = Step["scene"];
export type Changes = NonNullable<Check["reveal"]>;

export const pointsOf = (check: Check | undefined): number => (check ? (check.points ?? 1) : 0);

export const choicesOf = (check: Check | undefined): CheckOf<"choice">["choices"] =>
  check && "choices" in check ? check.choices : [];

/** A fault of an activity. Steps count from 0 here, and from 1 in the message. */
export class ActivityError extends ChalklineError {
  readonly step: number | undefined;
  readonly field: string;
  readonly problem: string;

  constructor(step: number | undefined, field: string, problem: string) {
    super("activity", `${step === undefined ? "Field" : `Step ${step + 1}, field`} “${field}”: ${problem}`);
    [this.step, this.field, this.problem] = [step, field, problem];
  }
}

/** Says which field any refusal within `work` is about. */
export async function inField<T>(step: number | undefined, field: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ChalklineError) || error instanceof ActivityError) throw error;
    throw new ActivityError(step, field, error.message);
  }
}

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
  const { issues, output } = v.safeParse(schema, input, { abortEarly: true });
  if (issues) {
    const path = issues[0].path?.map(({ key }) => key) ?? ["activity"];
    const inStep = path[0] === "steps" && path.length > 2;
    throw new ActivityError(
      inStep ? Number(path[1]) : undefined,
      path.slice(inStep ? 2 : 0).join("."),
      issues[0].message,
    );
  }
  const { tables, ...activity } = output;
  const steps = withEachData(withIds(activity.steps), (data, step, field) => {
    const table = typeof data.table === "number" ? tables[data.table] : v.is(ownSchema, data) && data;
    if (!table) throw new ActivityError(step, field, "It must give the number of one of the activity’s tables.");
    return table;
  });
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

const lessons = new Map<object, Activity>();

export const isBuiltIn = (activity: Activity): boolean => [...lessons.values()].includes(activity);

/** One of Chalkline's own, which links to terms without defining them. */
export function withGlossary(stored: object, tables: object[] = []): Activity {
  const terms = Object.fromEntries(keysIn(stored).map((key) => [key, glossary[key]?.meaning]));
  return parseActivity({ ...stored, terms, tables });
}

/** A lab's own lesson. */
export function lessonOf({ lesson }: Lab): Activity {
  const activity = lessons.get(lesson as object) ?? withGlossary(lesson as object);
  lessons.set(lesson as object, activity);
  return activity;
}
