// The ways in which people and programs write that there is no value.
import type { Cell } from "./options.ts";

export const usualMissing = ["NA", "N/A", "#N/A", "?", "NaN"];

/** What programs write, and nobody means as a label. */
const printed = /^(\.|n\/a|n\.a\.?|<NA>|NULL|null|nan|NaT|\\N|#[A-Z/0]+[!?]|#(NV|N\/[DB]))$/;

/** Among numbers these stand for no value, but among labels they may be labels. */
const placeholder = /^([-–—.:*]+|n\.?\/?[ad]\.?|nan|null|missing)$/i;

export const isPrintedMissing = (label: string): boolean => printed.test(label);

export const isPlaceholder = (cell: Cell): boolean =>
  typeof cell === "string" && (placeholder.test(cell) || printed.test(cell));
