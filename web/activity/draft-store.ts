// The activities that are being written in this browser, as they are stored.
import { differ } from "../scene/scene.ts";
import { Fields, firstChange } from "../storage/fields.ts";
import { entriesUnder, keep } from "../storage/local-storage.ts";
import { Store } from "../storage/store.ts";

export const draftPrefix = "chalkline.draft.1.";

let store: Store | undefined;

/** It takes in format 1 from local storage, and leaves that there for any older file of the same site. */
export function draftStore(): Store {
  store ??= new Store("drafts", new Fields(entriesUnder(draftPrefix).map(([key, draft]) => firstChange(key, draft))));
  return store;
}

/** Two versions of a draft that were written apart become two drafts. */
export function separateVersions(key: string): void {
  const { fields } = draftStore();
  const [latest, ...others] = fields.rivals(key);
  if (others.length === 0) return;
  fields.merge(others.map(({ value, by, at }) => firstChange(`${key}-${by}-${at}`, value)));
  fields.set(key, latest?.value);
}

export function allDrafts(): [key: string, draft: unknown][] {
  const { fields } = draftStore();
  fields.keys.forEach(separateVersions);
  return fields.keys.flatMap((key) => fields.values(key).map((draft): [string, unknown] => [key, draft]));
}

export function dropDraft(key: string): void {
  draftStore().fields.set(key, undefined);
  keep(key, undefined);
}

/** One that differs from the draft here is kept beside it. Whether it could be read. */
export function addDraft(key: string, draft: unknown): boolean {
  if (!key.startsWith(draftPrefix)) return false;
  const { fields } = draftStore();
  if (allDrafts().every(([, each]) => differ(each, draft)))
    fields.set(fields.get(key) === undefined ? key : `${key}-${Date.now()}`, draft);
  return true;
}
