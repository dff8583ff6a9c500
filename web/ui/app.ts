import type { Activity } from "../activity/activity.ts";
import type { Scene } from "../scene/scene.ts";

/** What only the page around the element knows. */
export interface App {
  /** Of this page. */
  readonly address: string;
  /** The whole app, opening on a scene or an activity in its stored form. */
  bake(stored: object): string;
  /** A file that opens on a students' copy or on a SCORM activity, and on nothing else. */
  bakeAlone(kind: "assignment" | "scorm", stored: object): string;
  saved(scene: Scene): void;
  /** Opens the editor, on a copy of an activity or with a scene ready to capture. */
  write(from: Scene | Activity): void;
  lessonAfter(lab: string): { label: string; href: string } | undefined;
}
