// The address bar and the browser's history. A student's own rows go into neither.
import { type Activity, isActivity } from "../activity/activity.ts";
import { unpackActivity } from "../activity/opening.ts";
import { contentId } from "../data/content.ts";
import { ChalklineError } from "../data/error.ts";
import { findLab } from "../labs/labs.ts";
import { fragmentOf, type Parameter, parametersIn, parametersOf, sceneFrom } from "../scene/link.ts";
import type { Scene } from "../scene/scene.ts";
import { notation } from "../text/notation.ts";

/** What the browser keeps with an entry of its history. */
export interface EntryState {
  /** Of the records in which the visit is. */
  scope: string;
  visit: string;
  /** The lecturer's link that Reset goes back to, which outlasts the records. */
  prepared?: string | undefined;
}

/** The lesson that stands over a lab. */
export interface Teaching {
  lesson: number | undefined;
  activity: Activity | undefined;
}

const besideScene = ["projector", "notation", "lesson", "activity"];

/** Browsers refuse to rewrite the address many times a second. */
const pause = 350;

export const entryState = (): Partial<EntryState> => history.state ?? {};

export class Address {
  projector = false;
  readonly #baked: Scene | undefined;
  readonly #bakedActivity: Activity | undefined;
  /** The text of each activity that came in a link, which it can stay in. */
  readonly #packed = new WeakMap<Activity, string>();
  /** Rows that came in a link have been shared already, so they can stay in it. */
  readonly linked = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting: (() => void) | undefined;

  constructor(baked: Scene | Activity | undefined) {
    if (isActivity(baked)) this.#bakedActivity = baked;
    else this.#baked = baked;
  }

  get parameters(): Parameter[] {
    return parametersIn(location.hash).filter(([name]) => !besideScene.includes(name));
  }

  /** The browser has gone to another entry, which a waiting change does not belong to. */
  arrive(): void {
    this.#waiting = undefined;
    this.projector ||= parametersIn(location.hash).some(([name]) => name === "projector");
    if (parametersIn(location.hash).some(([name, text]) => name === "notation" && text === "w")) notation.letter = "w";
  }

  /** Whether the scene's rows are in the address. */
  holds({ data }: Scene): boolean {
    return data.name === "own" && this.linked.has(contentId(data.columns));
  }

  read(parameters = this.parameters): Scene {
    if (new Map(parameters).get("data") !== "own") {
      const scene = sceneFrom(
        parameters.filter(([name]) => !besideScene.includes(name)),
        findLab,
      );
      // Every drawing starts alike, and its points are the student's own.
      if (scene.data.name === "own" && !scene.data.drawn) this.linked.add(contentId(scene.data.columns));
      return scene;
    }
    if (this.#baked?.data.name === "own" && this.#baked.lab === new Map(parameters).get("lab")) return this.#baked;
    throw new ChalklineError(
      "scene",
      "It was made with someone’s own data, which is not in it. Bring the file in again, or use Share to include the rows.",
    );
  }

  get lesson(): number | undefined {
    const step = new Map(parametersIn(location.hash)).get("lesson");
    return step === undefined ? undefined : Number(step) || 1;
  }

  /** `held` is the one that the lab was last given. It stays, unless the address asks for the lab's own lesson. */
  readActivity(held: Activity | undefined): Activity | undefined {
    const text = new Map(parametersIn(location.hash)).get("activity");
    if (text === undefined) return location.hash ? (this.lesson ? undefined : held) : this.#bakedActivity;
    if (text !== "own") {
      const activity = unpackActivity(text);
      this.#packed.set(activity, text);
      return activity;
    }
    const activity = held ?? this.#bakedActivity;
    if (activity) return activity;
    throw new ChalklineError("activity", "Its activity came from a file, which is not in it. Open that file again.");
  }

  /** Whether the activity is in the address or in the file, and so need not be stored. */
  carries(activity: Activity): boolean {
    return activity === this.#bakedActivity || this.#packed.has(activity);
  }

  /** The address that opens an activity over a lab, in this page. */
  of(lab: string, activity: Activity): string {
    return fragmentOf([
      ["lab", lab],
      ["activity", this.#packed.get(activity) ?? "own"],
    ]);
  }

  get namesActivity(): boolean {
    return !location.hash || new Map(parametersIn(location.hash)).has("activity");
  }

  write(scene: Scene, state: EntryState, { lesson, activity }: Teaching): void {
    const { hash } = location;
    this.#waiting = () => {
      // The address changes a moment before the page is told so.
      if (location.hash !== hash) return;
      const isPrivate = scene.data.name === "own" && !this.holds(scene);
      const parameters: Parameter[] = isPrivate
        ? [
            ["lab", scene.lab],
            ["data", "own"],
          ]
        : parametersOf(scene, findLab(scene.lab));
      if (this.projector) parameters.push(["projector", "true"]);
      if (notation.letter === "w") parameters.push(["notation", "w"]);
      if (lesson !== undefined) parameters.push(["lesson", String(lesson)]);
      if (activity) parameters.push(["activity", this.#packed.get(activity) ?? "own"]);
      history.replaceState(state, "", new URL(fragmentOf(parameters), location.href));
    };
    if (this.#timer === undefined || entryState().visit !== state.visit) this.flush();
  }

  /** Writes any change that is waiting. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#waiting && setTimeout(() => this.flush(), pause);
    this.#waiting?.();
    this.#waiting = undefined;
  }
}
