// Work as named fields, each with the changes to it that no other change has replaced. Merging is the union of
// changes, so its order does not matter, and two changes that were made without knowing of each other both stay.
import * as v from "valibot";
import { digestOf } from "../core/digest.ts";
import { differ } from "../scene/scene.ts";

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

export const changeSchema = v.object({
  key: v.string(),
  /** None, if the field was erased. */
  value: v.exactOptional(v.unknown()),
  at: time,
  /** A random name for the page that made it. */
  by: v.string(),
  /** For each other writer, the time of their last change to this field that had been read. */
  after: v.exactOptional(v.record(v.string(), time)),
});

export type Change = v.InferOutput<typeof changeSchema>;

/** `isOwn` is false for what has been merged in. */
export type Watcher = (keys: string[], isOwn: boolean) => void;

export const randomName = (): string => digestOf([...crypto.getRandomValues(new Uint32Array(4))], 10);

/** For a value that has no history. Wherever it is read it is the same change, so once replaced it stays replaced. */
export const firstChange = (key: string, value: unknown, at = 0): Change => ({
  key,
  ...(value !== undefined && { value }),
  at,
  by: `~${digestOf([value, at], 9)}`,
});

const replaces = (a: Change, b: Change): boolean => (a.by === b.by ? a.at : (a.after?.[b.by] ?? -1)) >= b.at;

const latestFirst = (a: Change, b: Change): number => b.at - a.at || (a.by < b.by ? -1 : 1);

export class Fields {
  readonly #changes = new Map<string, Change[]>();
  readonly #writer = randomName();
  readonly #watchers = new Set<Watcher>();

  constructor(changes: Iterable<Change> = []) {
    this.merge(changes);
  }

  get keys(): string[] {
    return [...this.#changes.keys()];
  }

  /** Of some fields or all, with erasures, as they are to be stored. */
  changes(keys = this.keys): Change[] {
    return keys.flatMap((key) => this.#changes.get(key) ?? []);
  }

  /** The changes that give a field different values, the latest first. A value outranks an erasure that did not know of it. */
  rivals(key: string): Change[] {
    const standing = this.#changes.get(key)?.filter(({ value }) => value !== undefined) ?? [];
    return standing.filter(({ value }, i) => standing.slice(0, i).every((later) => differ(later.value, value)));
  }

  values<T>(key: string): T[] {
    return this.rivals(key).map(({ value }) => value as T);
  }

  get<T>(key: string): T | undefined {
    return this.values<T>(key)[0];
  }

  /** Replaces all that has been read of the field. `undefined` erases it. */
  set(key: string, value: unknown): void {
    this.setAll([[key, value]]);
  }

  setAll(entries: Iterable<readonly [key: string, value: unknown]>): void {
    const changed: string[] = [];
    for (const [key, value] of entries) {
      const values = this.values(key);
      if (values.length <= 1 && !differ(values[0], value)) continue;
      this.#changes.set(key, [this.#changeTo(key, value)]);
      changed.push(key);
    }
    this.#tell(changed, true);
  }

  #changeTo(key: string, value: unknown): Change {
    const read = new Map<string, number>();
    for (const { by, at, after } of this.#changes.get(key) ?? [])
      for (const [writer, when] of Object.entries({ ...after, [by]: at }))
        read.set(writer, Math.max(when, read.get(writer) ?? 0));
    // Later than what it replaces, even if that came from a computer whose clock is ahead.
    const at = Math.max(Date.now(), ...Array.from(read.values(), (when) => when + 1));
    read.delete(this.#writer);
    return {
      key,
      ...(value !== undefined && { value }),
      at,
      by: this.#writer,
      ...(read.size > 0 && { after: Object.fromEntries(read) }),
    };
  }

  /** Makes one of a field's rivals the latest, and keeps the others. */
  promote({ key, value, at, by, after }: Change): void {
    const latest = Math.max(Date.now(), ...this.changes([key]).map((each) => each.at + 1));
    this.merge([{ key, value, at: latest, by: randomName(), after: { ...after, [by]: at } }]);
  }

  merge(changes: Iterable<Change>): void {
    const changed = new Set<string>();
    for (const change of changes) {
      const standing = this.#changes.get(change.key) ?? [];
      if (standing.some((each) => replaces(each, change))) continue;
      this.#changes.set(change.key, [change, ...standing.filter((each) => !replaces(change, each))].sort(latestFirst));
      changed.add(change.key);
    }
    this.#tell([...changed], false);
  }

  /** Gives the way to stop. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  #tell(keys: string[], isOwn: boolean): void {
    if (keys.length > 0) for (const watcher of [...this.#watchers]) watcher(keys, isOwn);
  }
}

/** Of lists that were written apart: the latest, and then whatever only the others hold. */
export function unionOf<T>(lists: T[][]): T[] {
  const all: T[] = [];
  for (const list of lists) all.push(...list.filter((item) => all.every((each) => differ(each, item))));
  return all;
}
