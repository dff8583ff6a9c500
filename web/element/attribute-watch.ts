import type { LitElement } from "lit";
import { unpackActivity } from "../activity/opening.ts";
import { openingLab } from "../labs/labs.ts";
import { describesScene, sceneOfAttributes, withDataAt } from "./attributes.ts";

interface Watched extends LitElement {
  lab: string | null | undefined;
  set activity(activity: unknown);
  prepare(scene: unknown): void;
}

interface Listener {
  changed(): void;
  failed(error: unknown): void;
}

/** Gives an element the scene and the activity that its attributes describe, with the table that `src` names. */
export class AttributeWatch {
  /** What was assumed in reading that table. */
  notes: string[] = [];
  readonly #element: Watched;
  readonly #listener: Listener;
  readonly #observer = new MutationObserver((records) => this.#follow(records));
  /** Counts the scenes asked for, so that data that arrives late does not replace a newer one. */
  #round = 0;
  #fetchData: (() => void) | undefined;
  #mayFetch = false;

  constructor(element: Watched, listener: Listener) {
    [this.#element, this.#listener] = [element, listener];
  }

  start(): void {
    this.#observer.observe(this.#element, { attributes: true });
    // A property that was set before the script arrived hides its setter.
    for (const name of ["scene", "activity"]) {
      if (!Object.hasOwn(this.#element, name)) continue;
      const value: unknown = Reflect.get(this.#element, name);
      Reflect.deleteProperty(this.#element, name);
      this.#attempt(() => (name === "scene" ? this.#element.prepare(value) : Reflect.set(this.#element, name, value)));
    }
  }

  /** A table is not fetched until its lab is in view. */
  set mayFetch(may: boolean) {
    this.#mayFetch = may;
    if (may) this.#fetchData?.();
  }

  /** The element has a scene that is newer than its attributes. */
  overrule(): void {
    [this.#fetchData, this.notes] = [undefined, []];
    this.#round++;
    this.#observer.takeRecords();
  }

  readScene(): void {
    this.#attempt(() => {
      const element = this.#element;
      const [scene, address] = [sceneOfAttributes(element, this.#lab), element.getAttribute("src")];
      if (!address) return element.prepare(scene);
      const round = ++this.#round;
      this.#fetchData = async () => {
        this.#fetchData = undefined;
        try {
          const fetched = await withDataAt(scene, address, element.getAttribute("encoding") ?? undefined);
          if (round !== this.#round) return;
          element.prepare(fetched.scene);
          this.notes = fetched.notes;
          element.requestUpdate();
        } catch (error) {
          if (round === this.#round) this.#listener.failed(error);
        }
      };
      if (this.#mayFetch) this.#fetchData();
    });
  }

  readActivity(): void {
    const packed = this.#element.getAttribute("activity");
    this.#attempt(() => {
      this.#element.activity = packed === null ? undefined : unpackActivity(packed);
    });
  }

  get #lab(): string {
    return this.#element.lab ?? openingLab.id;
  }

  #follow(records: MutationRecord[]): void {
    const names = records.map(({ attributeName }) => attributeName ?? "");
    this.#attempt(() => names.some((name) => describesScene(name, this.#lab)) && this.readScene());
    if (names.includes("activity")) this.readActivity();
    this.#listener.changed();
  }

  #attempt(act: () => void): void {
    try {
      act();
    } catch (error) {
      this.#listener.failed(error);
    }
  }
}
