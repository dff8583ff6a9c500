// Activities and scenes as they arrive in a link or a file.
import { ChalklineError } from "../data/error.ts";
import { findLab } from "../labs/labs.ts";
import { unpack } from "../scene/packing.ts";
import { parseScene, type Scene } from "../scene/scene.ts";
import { type Activity, isActivity, parseActivity } from "./activity.ts";

export function unpackActivity(packed: string): Activity {
  let stored: unknown;
  try {
    stored = unpack(packed);
  } catch {
    throw new ChalklineError("activity", "The part called “activity” is damaged; it may have been cut short.");
  }
  return parseActivity(stored);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ChalklineError("scene", "The file is damaged; it may have been cut short.");
  }
}

/** What a scene file or an activity file holds. */
export function storedIn(text: string): Scene | Activity {
  const stored = jsonIn(text);
  return isActivity(stored) ? parseActivity(stored) : parseScene(stored, findLab);
}
