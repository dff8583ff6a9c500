import { type Activity, parseActivity, type Step, storedForm } from "../lesson/activity.ts";
import { keep, recall } from "../lesson/storage.ts";
import { History } from "../scene/history.ts";
import type { Scene } from "../scene/scene.ts";
import { sketchOf } from "./capture.ts";

const key = "chalkline.draft.1";

export const stepShowing = (scene: Scene, number: number): Step => ({
  title: `Step ${number}`,
  scene: sketchOf(scene),
  draw: {},
  let: {},
  text: "",
});

/** Students' progress is kept under it. */
export const freshId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join();

export const activityShowing = (scene: Scene): Activity => ({
  activity: 1,
  id: freshId(),
  title: "My activity",
  steps: [stepShowing(scene, 1)],
  recap: "",
  reading: [],
  terms: {},
});

function recalled(): Activity | undefined {
  try {
    return parseActivity(recall(key));
  } catch {
    return undefined;
  }
}

/** The activity being written. It is kept in the browser, unless it holds someone's own rows. */
export class Draft extends History<Activity> {
  /** As it was last opened or downloaded. */
  safe: Activity | undefined;

  constructor(fresh: Activity) {
    super(recalled() ?? fresh);
    if (this.present === fresh) this.safe = fresh;
  }

  keep(): void {
    const stored = storedForm(this.present);
    if (stored.tables.length === 0) keep(key, stored);
  }

  /** Whether the browser's copy is this one. Another tab may have written over it. */
  get isKept(): boolean {
    const stored = storedForm(this.present);
    return stored.tables.length === 0 && JSON.stringify(recall(key)) === JSON.stringify(stored);
  }

  get wouldBeLost(): boolean {
    return this.present !== this.safe && !this.isKept;
  }
}
