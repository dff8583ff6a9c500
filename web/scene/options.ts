import * as v from "valibot";

export interface Choice<T extends string = string> {
  value: T;
  label: string;
}

export type Control =
  | { kind: "switch" }
  | { kind: "choice"; choices: Choice[]; menu?: boolean }
  | { kind: "slider"; min: number; max: number; step?: number; log?: boolean }
  | { kind: "number"; min?: number; max?: number }
  | { kind: "column"; holding: "numbers" | "categories" | "anything" }
  | { kind: "text" }
  | { kind: "gesture" };

interface Traits {
  /** It means nothing for other data, so it goes back to its default when the data set changes. */
  perData?: boolean;
  /** A matter of viewing, such as the current step, that undo passes over. */
  skipsUndo?: boolean;
  /** It chooses what is on show, and setting it is no answer to anything. */
  onlyShows?: boolean;
  /** A count of what the student has done, which undo does not take back. */
  lasting?: boolean;
  /** It holds the student's own words, so leaving with it in no file gets a warning. */
  isWritten?: boolean;
}

/** The one declaration of a setting: its default, its valid values and its control. */
export interface Option<T> extends Traits {
  label: string;
  default: T;
  schema: v.GenericSchema<unknown, T>;
  control: Control;
}

export type Declarations = Record<string, Option<unknown>>;

export type ValuesOf<D extends Declarations> = { [Name in keyof D]: D[Name]["default"] };

const finite = v.pipe(v.number(), v.finite());

export const toggle = (label: string, initial: boolean, traits?: Traits): Option<boolean> => ({
  label,
  default: initial,
  schema: v.boolean(),
  control: { kind: "switch" },
  ...traits,
});

/** The first of `labels` is the default. */
export function choice<T extends string>(
  label: string,
  labels: Record<T, string>,
  { menu = false, ...traits }: Traits & { menu?: boolean } = {},
): Option<T> {
  const values = Object.keys(labels) as T[];
  const choices = values.map((value) => ({ value, label: labels[value] }));
  return {
    label,
    default: values[0] as T,
    schema: v.picklist(values),
    control: { kind: "choice", choices, menu },
    ...traits,
  };
}

export function slider(
  label: string,
  initial: number,
  range: { min: number; max: number; step?: number; log?: boolean },
  traits?: Traits,
): Option<number> {
  const whole = v.check((value: number) => range.step !== 1 || Number.isInteger(value), "a whole number");
  const schema = v.pipe(finite, v.minValue(range.min), v.maxValue(range.max), whole);
  return { label, default: initial, schema, control: { kind: "slider", ...range }, ...traits };
}

/** The same option, but null until it is set: the lab works out a value from the data. */
export const automatic = <T>(option: Option<T>): Option<T | null> => ({
  ...option,
  default: null,
  schema: v.nullable(option.schema),
  perData: true,
});

export const typedNumber = (label: string, initial = 0): Option<number> => ({
  label,
  default: initial,
  schema: finite,
  control: { kind: "number" },
});

/** One of the data's own labels. The lab supplies the choices. */
export const level = (label: string): Option<string | null> =>
  automatic({ label, default: "", schema: v.string(), control: { kind: "choice", choices: [], menu: true } });

/** Each data set that a lab offers gives the default. */
export const column = (label: string, holding: "numbers" | "categories" | "anything" = "numbers"): Option<string> => ({
  label,
  default: "",
  schema: v.string(),
  control: { kind: "column", holding },
  perData: true,
});

/** Numbers that are set by dragging or clicking, such as a line's coefficients. */
export const placed = (label: string, length?: number): Option<number[] | null> =>
  automatic({
    label,
    default: [],
    schema: v.pipe(
      v.array(finite),
      v.check((list) => list.length === (length ?? list.length), `${length} numbers`),
    ),
    control: { kind: "gesture" },
  });

export const currentStep = (initial: number): Option<number> =>
  slider("Step", initial, { min: 0, max: 1_000_000, step: 1 }, { skipsUndo: true });

/** The angles from which a surface is seen, in degrees. */
export const viewpoint = {
  yaw: slider("Turn", 30, { min: -180, max: 180 }, { skipsUndo: true }),
  pitch: slider("Tilt", 28, { min: 0, max: 90 }, { skipsUndo: true }),
};

/** Which values of a column count as yes: those from a cut up, or one label. */
export const answer = (label: string): Option<number | string | null> =>
  automatic<number | string>({
    label,
    default: "",
    schema: v.union([finite, v.string()]),
    control: { kind: "gesture" },
  });

/** Any number of the data's columns. */
export const columns = (label: string): Option<string[]> => ({
  label,
  default: [],
  schema: v.array(v.string()),
  control: { kind: "gesture" },
  perData: true,
});

export const typedText = (label: string, traits?: Traits): Option<string> => ({
  label,
  default: "",
  schema: v.string(),
  control: { kind: "text" },
  ...traits,
});

export const seed = (label: string, traits?: Traits): Option<number> =>
  slider(label, 1, { min: 0, max: 1e9, step: 1 }, traits);

/** A value with a shape of its own, set by gestures. */
export const structured = <T>(
  label: string,
  initial: T,
  schema: v.GenericSchema<unknown, T>,
  traits?: Traits,
): Option<T> => ({
  label,
  default: initial,
  schema,
  control: { kind: "gesture" },
  perData: true,
  ...traits,
});
