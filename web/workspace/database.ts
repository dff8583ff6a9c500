import { createStore, type UseStore } from "idb-keyval";

let store: UseStore | undefined;

/** The browser's database, which is made only when there are rows to put in it. */
export function database(): UseStore {
  store ??= createStore("chalkline", "tables");
  return store;
}
