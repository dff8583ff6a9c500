// An activity's fields as its Markdown has them: without all that goes without saying.
import { noEdits } from "../../data/edits.ts";
import { ownPart } from "../../exercise/carrying-on.ts";
import { formula } from "../../exercise/fields.ts";
import { differ } from "../../scene/scene.ts";
import { glossary } from "../../text/glossary.ts";
import type { Activity } from "../activity.ts";
import { isData, schema } from "./data-fields.ts";
import { isFields, withEachField } from "./schema-walk.ts";
import { type Fields, usualId } from "./source.ts";

export interface WrittenStep {
  id: string;
  title: string;
  text: string;
  fields: Fields;
}

export interface Written {
  front: Fields;
  steps: WrittenStep[];
  recap: string;
}

/** `pathOf` gives the file of a scene's data, if it has one. */
export function writtenOf(activity: Activity, pathOf: (data: Fields) => string | undefined): Written {
  const { activity: _, pictures: __, terms, steps: all, ...rest } = activity;
  const own = {
    ...rest,
    terms: Object.fromEntries(Object.entries(terms).filter(([key, meaning]) => glossary[key]?.meaning !== meaning)),
    steps: all.map((step, i) => ownPart(step, all[i - 1])),
  };
  const brief = withEachField(schema, own, (value, field, path) => {
    if (isData(path) && isFields(value)) return pathOf(value) ?? (Object.keys(value).length === 1 ? value.name : value);
    if (path.at(-1) === "edits" && isFields(value))
      return Object.fromEntries(
        Object.entries(value).filter(([name, part]) => differ(part, Reflect.get(noEdits, name))),
      );
    const isUsual = field.type === "optional" && !differ(value, field.default);
    // A step that carries on needs an empty `hidden` to show what the one before hides.
    const isEmpty = /^steps,\d+,scene,(options|hidden)$/.test(path.join()) && Object.keys(Object(value)).length === 0;
    if (isUsual || (isEmpty && !all[Number(path[1])]?.carryOn)) return undefined;
    if ((field.wrapped ?? field) !== (formula as unknown)) return value;
    return value === "TRUE" || value === "FALSE"
      ? value === "TRUE"
      : /^-?(0|[1-9]\d{0,9})(\.\d{0,4}[1-9])?$/.test(String(value)) && value !== "-0"
        ? Number(value)
        : value;
  }) as Fields & { steps: Fields[] };
  const { steps, recap: ___, ...front } = brief;
  const titles = all.map(({ title }) => title);
  return {
    front,
    recap: activity.recap.trim(),
    steps: all.map(({ id, title, text }, i) => {
      const { id: _id, title: _title, text: _text, ...fields } = steps[i] ?? {};
      return { id, title, text, fields: { ...(id !== usualId(titles, i) && { id }), ...fields } };
    }),
  };
}
