// A page of feedback inside a JSON file. Canvas gives a returned file the name of the hand-in, so a page would not open.
import * as v from "valibot";
import { isOfKind, parseStored } from "../data/stored-file.ts";

const schema = v.object({ feedback: v.literal(1), page: v.string() });

const advice = "To read your feedback, open the assignment, and press “Open a file that I saved, or my feedback”.";

export const feedbackFile = (page: string): string =>
  `${JSON.stringify({ feedback: 1, "read me": advice, page }, null, 1)}\n`;

/** Nothing, for another kind of file. */
export const feedbackIn = (stored: unknown): string | undefined =>
  isOfKind(stored, "feedback") ? parseStored("feedback", schema, stored, 1).page : undefined;

/** Anyone can write such a file, so its page may load nothing. */
export const closedPage = (page: string): string =>
  `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">${page}`;
