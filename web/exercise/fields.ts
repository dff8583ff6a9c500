// The kinds of field that an activity is made of, with the words that say what is wrong with one.
import * as v from "valibot";

export const most = { steps: 50, items: 30, terms: 300, line: 500, text: 5000, picture: 1_500_000, variants: 1000 };

const upTo = (length: number) =>
  v.pipe(v.string("It must be text."), v.maxLength(length, `It is longer than ${length} characters.`));
export const [line, text] = [upTo(most.line), upTo(most.text)];
export const formula = v.pipe(
  v.unknown(),
  v.transform((given) =>
    typeof given === "number" || typeof given === "boolean" ? String(given).toUpperCase() : given,
  ),
  line,
);
export const finite = v.pipe(v.number("It must be a number."), v.finite());
export const flag = v.boolean("It must be true or false.");
export const tooMany = `It has more than ${most.items} entries.`;

export const listOf = <T extends v.GenericSchema>(item: T) =>
  v.optional(v.pipe(v.array(item, "It must be a list."), v.maxLength(most.items, tooMany)), []);

export const named = <T extends v.GenericSchema>(item: T, limit = most.items) =>
  v.optional(
    v.pipe(
      v.record(line, item, "It must be an object."),
      v.check((entries) => Object.keys(entries).length <= limit, `It has more than ${limit} entries.`),
    ),
    {},
  );

export const fields = <T extends v.ObjectEntries>(entries: T) =>
  v.strictObject(entries, ({ expected, received }) => {
    if (expected === "never") return `There is no such field. The fields here are ${Object.keys(entries).join(", ")}.`;
    return received === "undefined"
      ? "It is missing."
      : `It must be an object. Its fields may be ${Object.keys(entries).join(", ")}.`;
  });

const anything = v.exactOptional(v.record(v.string(), v.unknown(), "It must be an object."));
export const changes = {
  data: anything,
  edits: anything,
  options: anything,
  hidden: v.exactOptional(v.array(line, "It must be a list.")),
};
export const parts = v.exactOptional(v.array(line, "It must be a list."));
export const between = (least: number, greatest: number) =>
  v.pipe(
    finite,
    v.check((value) => value >= least && value <= greatest, `It must be from ${least} to ${greatest}.`),
  );
export const count = (least: number, greatest: number) =>
  v.pipe(between(least, greatest), v.integer("It must be whole."));

/** What every kind of check may have. */
export const explained = {
  points: v.exactOptional(between(0, 1000)),
  solution: v.optional(text, ""),
  shows: parts,
  reveal: v.exactOptional(fields(changes)),
};
