// The address bar and the browser's history. A student's own rows go into the history, never into the address.
import { ChalklineError } from "../data/error.ts";
import { cellsIn } from "../data/own.ts";
import { isSameSource, type Source } from "../data/sources.ts";
import { findLab } from "../labs/labs.ts";
import { type Activity, isActivity, parseActivity, storedForm } from "../lesson/activity.ts";
import { unpackActivity } from "../lesson/opening.ts";
import { fragmentOf, type Parameter, parametersIn, parametersOf, sceneFrom } from "../scene/link.ts";
import { parseScene, type Scene } from "../scene/scene.ts";

/** What the browser keeps with an entry of its history, and gives back after a reload. */
interface Memory {
  /** A scene with a student's own rows. It has no `data` if they are the ones baked into the file. */
  own?: Partial<Scene>;
  /** The link that Reset goes back to. */
  prepared?: string | undefined;
  /** One that came from a file, and so is not in the address. */
  activity?: Activity;
}

/** The lesson that stands over a lab. */
export interface Teaching {
  lesson: number | undefined;
  activity: Activity | undefined;
}

const besideScene = ["projector", "lesson", "activity"];

/** The history is copied at each change, and browsers limit its size. */
const mostCellsRemembered = 100_000;

/** Browsers refuse to rewrite the address many times a second. */
const pause = 350;

const memory = (): Memory => history.state ?? {};

export class Address {
  projector = false;
  readonly #baked: Scene | undefined;
  readonly #bakedActivity: Activity | undefined;
  /** The text of each activity that came in a link, which it can stay in. */
  readonly #packed = new WeakMap<Activity, string>();
  /** Rows that came in a link have been shared already, so they can stay in it. */
  #linked: Source | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting: (() => void) | undefined;

  constructor(baked: Scene | Activity | undefined) {
    if (isActivity(baked)) this.#bakedActivity = baked;
    else this.#baked = baked;
  }

  get parameters(): Parameter[] {
    return parametersIn(location.hash).filter(([name]) => !besideScene.includes(name));
  }

  get prepared(): string | undefined {
    return memory().prepared;
  }

  /** The browser has gone to another entry, which a waiting change does not belong to. */
  arrive(): void {
    this.#waiting = undefined;
    this.projector ||= parametersIn(location.hash).some(([name]) => name === "projector");
  }

  /** Whether `scene` is what the address already says. */
  names(scene: Scene): boolean {
    return fragmentOf(this.#parametersOf(scene)) === fragmentOf(this.parameters);
  }

  /** Whether the scene's rows are in the address. */
  holds(scene: Scene): boolean {
    return isSameSource(this.#linked, scene.data);
  }

  read(parameters = this.parameters): Scene {
    if (new Map(parameters).get("data") !== "own") {
      const scene = sceneFrom(parameters, findLab);
      if (scene.data.name === "own") this.#linked = scene.data;
      return scene;
    }
    const { own } = memory();
    if (own) return parseScene({ data: this.#baked?.data, ...own }, findLab);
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
    const activity = memory().activity ? parseActivity(memory().activity) : (held ?? this.#bakedActivity);
    if (activity) return activity;
    throw new ChalklineError("activity", "Its activity came from a file, which is not in it. Open that file again.");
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

  write(scene: Scene, prepared: string | undefined, { lesson, activity }: Teaching): void {
    this.#waiting = () => {
      const parameters = this.#parametersOf(scene);
      if (this.projector) parameters.push(["projector", "true"]);
      if (lesson !== undefined) parameters.push(["lesson", String(lesson)]);
      if (activity) parameters.push(["activity", this.#packed.get(activity) ?? "own"]);
      const state: Memory = { ...this.#memoryOf(scene), ...this.#memoryOfActivity(activity), prepared };
      history.replaceState(state, "", new URL(fragmentOf(parameters), location.href));
    };
    if (this.#timer === undefined) this.flush();
  }

  /** Writes any change that is waiting. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#waiting && setTimeout(() => this.flush(), pause);
    this.#waiting?.();
    this.#waiting = undefined;
  }

  #parametersOf(scene: Scene): Parameter[] {
    if (scene.data.name !== "own" || this.holds(scene)) return parametersOf(scene, findLab(scene.lab));
    return [
      ["lab", scene.lab],
      ["data", "own"],
    ];
  }

  #memoryOfActivity(activity: Activity | undefined): Memory {
    if (!activity || activity === this.#bakedActivity || this.#packed.has(activity)) return {};
    const stored = storedForm(activity);
    return cellsIn(stored.tables) <= mostCellsRemembered ? { activity: stored } : {};
  }

  #memoryOf(scene: Scene): Memory {
    const { data, ...rest } = scene;
    if (data.name !== "own" || this.holds(scene)) return {};
    if (isSameSource(this.#baked?.data, data)) return { own: rest };
    return cellsIn([data]) <= mostCellsRemembered ? { own: scene } : {};
  }
}
