// Activities and scenes as they arrive in a link or a file.
import { ChalklineError } from "../data/error.ts";
import { isOfKind } from "../data/stored-file.ts";
import { findLab } from "../labs/labs.ts";
import { unpack } from "../scene/packing.ts";
import { parseScene, type Scene } from "../scene/scene.ts";
import { type Activity, isActivity, parseActivity } from "./activity.ts";

export function unpackActivity(packed: string): Activity {
  let stored: unknown;
  try {
    stored = unpack(packed);
  } catch (error) {
    if (error instanceof ChalklineError) throw error;
    const why = /[./]/.test(packed)
      ? "must hold the activity itself, as the editor exports it, and not the name of a file"
      : "is damaged; it may have been cut short";
    throw new ChalklineError("activity", `The part called “activity” ${why}.`);
  }
  return parseActivity(stored);
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const advice = "If it was edited by hand, look there for a stray comma, or a backslash that is not written twice";
    throw new ChalklineError(
      "scene",
      `The file is damaged, or was cut short (${(error as Error).message}). ${advice}.`,
    );
  }
}

/** What a scene file, an activity file or an assignment's master holds. */
export function storedIn(text: string): Scene | Activity {
  const stored = jsonIn(text);
  if (isOfKind(stored, "handIn"))
    throw new ChalklineError(
      "file",
      "It is a hand-in. Open it in the assignment that it is for, or under “Mark hand-ins”.",
    );
  if (isOfKind(stored, "marking"))
    throw new ChalklineError("file", "It is a marking file. Open it under “Mark hand-ins”.");
  if (isOfKind(stored, "master")) return parseActivity(stored.activity);
  return isActivity(stored) ? parseActivity(stored) : parseScene(stored, findLab);
}

/** Of the element that holds it in a baked page. */
export const bakedId = "baked-scene";
