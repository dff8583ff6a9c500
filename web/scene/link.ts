// A scene as named pieces of text: the parameters of a link, and equally the attributes of the element.
import * as v from "valibot";
import { isBlank } from "../data/edits.ts";
import { ChalklineError } from "../data/error.ts";
import type { Option } from "./options.ts";
import { pack, unpack } from "./packing.ts";
import { checkVersion, type LabSchema, openingScene, parseScene, type Scene } from "./scene.ts";

export type Parameter = [name: string, text: string];

const sampling = ["size", "noise", "seed"] as const;

/** No option may have one of these names. */
export const sceneNames = ["v", "lab", "data", ...sampling.map((name) => `data.${name}`), "hide", "edits", "rows"];

/** Mail programs and course editors cut longer links. */
export const longestLink = 16_000;

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** JSON, except that a word needs no quotes. */
function valueIn(text: string, option: Option<unknown> | undefined): unknown {
  const value = jsonIn(text);
  return option && !v.is(option.schema, value) && v.is(option.schema, text) ? text : value;
}

const textOf = (value: unknown, option: Option<unknown> | undefined): string =>
  typeof value === "string" && valueIn(value, option) === value ? value : JSON.stringify(value);

export function parametersOf({ data, edits, options, hidden }: Scene, lab: LabSchema): Parameter[] {
  const parameters: Parameter[] = [["lab", lab.id]];
  if (data.name !== "own" && data.name !== openingScene(lab).data.name) parameters.push(["data", data.name]);
  for (const name of sampling) if (data[name] !== undefined) parameters.push([`data.${name}`, String(data[name])]);
  for (const [name, value] of Object.entries(options)) parameters.push([name, textOf(value, lab.options[name])]);
  if (hidden.length > 0) parameters.push(["hide", hidden.join()]);
  if (!isBlank(edits)) parameters.push(["edits", pack(edits)]);
  if (data.name === "own") parameters.push(["rows", pack(data)]);
  return parameters;
}

export const fragmentOf = (parameters: Parameter[]): string =>
  `#${new URLSearchParams(parameters).toString().replaceAll("%2C", ",").replaceAll("%3A", ":")}`;

export const parametersIn = (fragment: string): Parameter[] => [...new URLSearchParams(fragment.slice(1))];

export function sceneFrom(parameters: Parameter[], findLab: (id: string) => LabSchema): Scene {
  const given = new Map(parameters);
  const version = jsonIn(given.get("v") ?? "1");
  checkVersion(version);
  const lab = findLab(given.get("lab") ?? "");
  const unpacked = (name: string): unknown => {
    const text = given.get(name);
    try {
      return text === undefined ? undefined : unpack(text);
    } catch (error) {
      if (error instanceof ChalklineError) throw error;
      throw new ChalklineError("scene", `The part called “${name}” is damaged; it may have been cut short.`);
    }
  };
  const sample = sampling.flatMap((name) => {
    const text = given.get(`data.${name}`);
    return text === undefined ? [] : [[name, jsonIn(text)]];
  });
  const data = unpacked("rows") ?? {
    name: given.get("data") ?? openingScene(lab).data.name,
    ...Object.fromEntries(sample),
  };
  const options = [...given]
    .filter(([name]) => !sceneNames.includes(name))
    .map(([name, text]) => [name, valueIn(text, Object.hasOwn(lab.options, name) ? lab.options[name] : undefined)]);
  const hidden = given
    .get("hide")
    ?.split(/[,\s]+/)
    .filter(Boolean);
  return parseScene(
    { version, lab: lab.id, data, edits: unpacked("edits"), options: Object.fromEntries(options), hidden },
    findLab,
  );
}
