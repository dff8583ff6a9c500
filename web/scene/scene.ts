import * as v from "valibot";
import { type Edits, noEdits } from "../data/edits.ts";
import { ChalklineError } from "../data/error.ts";
import { type Kinds, kindsOf, type OwnSource, ownDataset, ownSchema } from "../data/own.ts";
import { kindsWith, type Setup, setupSchema } from "../data/setup.ts";
import { largestSample, type Source, type SourceName, sourceNames } from "../data/sources.ts";
import type { Declarations } from "./options.ts";

/** All that a lab shows, as one immutable JSON value. `options` holds only what was changed. */
export interface Scene {
  version: 1;
  lab: string;
  data: Source;
  edits: Edits;
  options: Record<string, unknown>;
  /** The controls and panels that students do not see. */
  hidden: string[];
}

/** What a scene needs to know of its lab. */
export interface LabSchema {
  id: string;
  options: Declarations;
  /** The data sets on offer, the opening one first, each with its own defaults. */
  data: Partial<Record<SourceName, Record<string, unknown>>>;
  /** The defaults for a student's own table; or what the lab needs that the table lacks. */
  own(kinds: Kinds): Record<string, unknown> | string;
  /** Its options for a student's table are an analysis, which is kept with that table. */
  keepsAnalysis?: boolean;
  /** What to set when a student chooses their own table. Unlike a default, it leaves stored scenes as they were. */
  onChoosing?(kinds: Kinds, options: Record<string, unknown>): Record<string, unknown>;
}

export function ownKinds(source: OwnSource, setup: Setup | undefined): Kinds {
  const kinds = kindsOf(ownDataset(source));
  return setup ? kindsWith(kinds, setup) : kinds;
}

const dataDefaults = (lab: LabSchema, { data, edits }: Scene): Record<string, unknown> | string =>
  data.name === "own" ? lab.own(ownKinds(data, edits.setup)) : (lab.data[data.name] ?? {});

/** What the lab needs that the scene's data lacks, if anything. */
export function unmetNeed(lab: LabSchema, scene: Scene): string | undefined {
  const defaults = dataDefaults(lab, scene);
  return typeof defaults === "string" ? defaults : undefined;
}

const inKeyOrder = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

/** For parts of scenes, which are all JSON. The order of an object's fields does not count. */
export function differ(a: unknown, b: unknown): boolean {
  const [first, second] = [JSON.stringify(a), JSON.stringify(b)];
  return first !== second && (first?.length !== second?.length || inKeyOrder(a) !== inKeyOrder(b));
}

export const offeredData = (lab: LabSchema): SourceName[] => Object.keys(lab.data) as SourceName[];

export const openingScene = (lab: LabSchema): Scene => ({
  version: 1,
  lab: lab.id,
  data: { name: offeredData(lab)[0] as SourceName },
  edits: noEdits,
  options: {},
  hidden: [],
});

/** Every option's value: the scene's own, or else the data set's default, or else the lab's. */
export function optionValues(lab: LabSchema, scene: Scene): Record<string, unknown> {
  const defaults = Object.entries(lab.options).map(([name, option]) => [name, option.default]);
  const forData = dataDefaults(lab, scene);
  return { ...Object.fromEntries(defaults), ...(typeof forData === "object" && forData), ...scene.options };
}

export function withOptions(lab: LabSchema, scene: Scene, changes: Record<string, unknown>): Scene {
  for (const [name, value] of Object.entries(changes)) {
    const option = Object.hasOwn(lab.options, name) ? lab.options[name] : undefined;
    if (!option)
      throw new ChalklineError(
        "option",
        `This lab has no option “${name}”. It has ${Object.keys(lab.options).join(", ") || "none"}.`,
      );
    if (!v.is(option.schema, value)) {
      const [{ control, label }, given] = [option, String(JSON.stringify(value))];
      const range = control.kind === "slider" ? ` It goes from ${control.min} to ${control.max}.` : "";
      throw new ChalklineError(
        "option",
        `“${label}” cannot be ${given.length > 80 ? `${given.slice(0, 80)}…` : given}.${range}`,
      );
    }
  }
  return { ...scene, options: { ...scene.options, ...changes } };
}

export function withData(lab: LabSchema, scene: Scene, data: Source, edits = noEdits): Scene {
  const kept = Object.entries(scene.options).filter(([name]) => !lab.options[name]?.perData);
  const next = { ...scene, data, edits, options: Object.fromEntries(kept) };
  if (data.name !== "own" || !lab.onChoosing) return next;
  return withOptions(lab, next, lab.onChoosing(ownKinds(data, edits.setup), optionValues(lab, next)));
}

const isOfAnalysis = ({ options }: LabSchema, name: string): boolean =>
  Object.hasOwn(options, name) && !!options[name]?.perData && !options[name].skipsUndo;

/** Nothing, in a lab that keeps none. */
export const analysisIn = (lab: LabSchema, { options }: Scene): Record<string, unknown> | undefined =>
  lab.keepsAnalysis
    ? Object.fromEntries(Object.entries(options).filter(([name]) => isOfAnalysis(lab, name)))
    : undefined;

/** The very same scene, if it has that analysis. */
export function withAnalysis(lab: LabSchema, scene: Scene, analysis: Record<string, unknown>): Scene {
  if (!lab.keepsAnalysis || !differ(analysisIn(lab, scene), analysis)) return scene;
  const others = Object.entries(scene.options).filter(([name]) => !isOfAnalysis(lab, name));
  return { ...scene, options: { ...Object.fromEntries(others), ...analysis } };
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1_000_000));

const schema = v.object({
  version: v.optional(v.literal(1), 1),
  lab: v.string(),
  data: v.optional(
    v.variant("name", [
      ownSchema,
      v.object({
        name: v.picklist(sourceNames),
        size: v.exactOptional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(largestSample))),
        noise: v.exactOptional(v.number()),
        seed: v.exactOptional(v.number()),
      }),
    ]),
  ),
  edits: v.optional(
    v.object({
      cells: v.optional(
        v.record(v.string(), v.record(v.string(), v.union([v.pipe(v.number(), v.finite()), v.string(), v.null()]))),
        {},
      ),
      added: v.optional(count, 0),
      removed: v.optional(v.array(count), []),
      setup: v.exactOptional(setupSchema),
    }),
    noEdits,
  ),
  options: v.optional(v.record(v.string(), v.unknown()), {}),
  hidden: v.optional(v.array(v.string()), []),
});

export function checkVersion(version: unknown): void {
  if (typeof version === "number" && version > 1)
    throw new ChalklineError(
      "scene",
      `It comes from a newer Chalkline (format ${version}; this one reads 1). Open it in that one.`,
    );
}

/** Checks a scene that came from outside, and fills in what it leaves out. */
export function parseScene(input: unknown, findLab: (id: string) => LabSchema): Scene {
  checkVersion((input as Partial<Scene> | null)?.version);
  const { issues, output } = v.safeParse(schema, input);
  if (issues)
    throw new ChalklineError("scene", `The scene cannot be read at “${v.getDotPath(issues[0]) ?? "its start"}”.`);
  const lab = findLab(output.lab);
  const opening = openingScene(lab);
  const data = output.data ?? opening.data;
  if (data.name !== "own" && !lab.data[data.name])
    throw new ChalklineError("scene", `This lab does not offer the data set “${data.name}”.`);
  return withOptions(lab, { ...opening, data, edits: output.edits, hidden: output.hidden }, output.options);
}
