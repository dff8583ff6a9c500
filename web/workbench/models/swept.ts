// Which options a sweep tries, and at which values.
import * as v from "valibot";
import { attempt, ChalklineError, isFault } from "../../data/error.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Setting } from "../../learners/learner.ts";
import { short } from "../../text/numbers.ts";
import { type Field, present, type Some } from "../../view/blocks.ts";
import { chosenIn, fittedOf, type Job, settingsOf, shortLabel, withOption } from "../assessment.ts";
import type { LabContext } from "../options.ts";

export type Value = number | string | boolean;

export interface Swept {
  setting: Setting;
  /** Its values as they were typed, or "" for the usual ones. */
  typed: string;
}

const mostValues = 30;

/** None, one or two. */
export function sweptIn(job: Job): Swept[] {
  const { swept, values, alsoSwept, alsoValues } = job.options;
  const settings = settingsOf(job.analysis, chosenIn(job));
  const first = settings.find(({ name }) => name === swept) ?? settings[0];
  const second = settings.find((setting) => setting.name === alsoSwept && setting !== first);
  return present([
    first && { setting: first, typed: first.name === swept ? values : "" },
    second && { setting: second, typed: alsoValues },
  ]);
}

function allowedBy({ option: { control }, isList }: Setting): string {
  const { min = 0, max, step } = control as { min?: number; max?: number; step?: number };
  const numbers = step === 1 || isList ? "whole numbers" : "numbers";
  return max === undefined ? `${numbers} from ${short(min)} up` : `${numbers} from ${short(min)} to ${short(max)}`;
}

/** In order, and each once. They may be written as an R vector. */
function typedValues({ setting, typed }: Swept): Value[] {
  const words = typed.replace(/^\s*c\((.*)\)\s*$/, "$1").match(/[^\s,;]+/g) ?? [];
  const parsed = (word: string): Value => (setting.isList ? word : Number(word.replace("−", "-")));
  const wrong = words.find(
    (word) => !Number.isFinite(Number(parsed(word))) || !v.is(setting.option.schema, parsed(word)),
  );
  if (wrong !== undefined)
    throw new ChalklineError(
      "option",
      `“${wrong}” is not a value that “${shortLabel(setting)}” can have. Type ${allowedBy(setting)}, with commas between.`,
    );
  if (words.length > mostValues) throw new ChalklineError("limit", `A sweep tries up to ${mostValues} values.`);
  return [...new Set(words.map(parsed))].sort((a, b) => Number(a) - Number(b));
}

export async function valuesOf(engine: Remote, job: Job, swept: Swept): Promise<Value[]> {
  const { name, option, sweep, isList } = swept.setting;
  if (option.control.kind === "choice") return option.control.choices.map(({ value }) => value);
  if (!sweep) return [false, true];
  if (/[^\s,;]/.test(swept.typed)) return typedValues(swept);
  // The default may not suit the table, as k may be more than its rows.
  const plain = await attempt(fittedOf(engine, job, withOption(chosenIn(job), name, option.default)));
  const { fit } = isFault(plain) ? await fittedOf(engine, job, chosenIn(job)) : plain;
  return sweep(fit).map((value) => (isList ? `${value}` : value));
}

export function sweepFields(lab: LabContext, job: Job): Some<Field> {
  const [first, second] = sweptIn(job);
  if (!first) return [];
  const choices = settingsOf(job.analysis, chosenIn(job)).map(({ name, option }) => ({
    value: name,
    label: option.label,
  }));
  const others = choices.filter(({ value }) => value !== first.setting.name);
  const example = "the usual ones";
  return [
    lab.field("swept", {
      kind: "choice",
      menu: true,
      choices,
      value: first.setting.name,
      set: (swept: string) => lab.set({ swept, values: "" }),
    }),
    first.setting.sweep &&
      lab.field("values", {
        example,
        value: first.typed,
        set: (values: string) => lab.set({ swept: first.setting.name, values }),
      }),
    others.length > 0 &&
      lab.field("alsoSwept", {
        kind: "choice",
        menu: true,
        choices: [{ value: "", label: "None" }, ...others],
        value: second?.setting.name ?? "",
        set: (alsoSwept: string) => lab.set({ alsoSwept, alsoValues: "" }),
      }),
    second?.setting.sweep && lab.field("alsoValues", { example }),
  ];
}
