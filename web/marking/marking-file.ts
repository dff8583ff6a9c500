// The stored form of a lecturer's marking: the master, the files that came in, and all that was decided about them.
import * as v from "valibot";
import { parseStored } from "../data/stored-file.ts";

const optionalText = v.exactOptional(v.string());

const filesSchema = v.array(v.object({ path: v.string(), text: optionalText, fault: optionalText }));

/** Its `key` says what it is about. Of two with one key the later stands, so two markers' work can be put together. */
const decision = v.object({
  key: v.string(),
  at: v.number(),
  /** `mark …`: the marks for one answer. */
  points: v.exactOptional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  /** `ticks …`: the keys of its comments. */
  comments: v.exactOptional(v.array(v.string())),
  /** A comment's words, `note …` on one answer, or why a file was refused. */
  text: optionalText,
  /** `comment …`: the question that it is for. */
  question: optionalText,
  /** `mend …`: the question's check as mended, and whether everyone gets its marks. */
  check: v.exactOptional(v.unknown()),
  isWaived: v.exactOptional(v.boolean()),
});

export const decisionsSchema = v.array(decision);

export type Decision = v.InferOutput<typeof decision>;

const schema = v.object({ marking: v.literal(1), master: v.unknown(), files: filesSchema, decisions: decisionsSchema });

export type MarkingFile = v.InferOutput<typeof schema>;

export const parseMarkingFile = (stored: unknown): MarkingFile => parseStored("marking", schema, stored);
