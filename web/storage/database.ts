// The browser's database. Moodle clears local storage at each login, and leaves this alone.
import { createStore, type UseStore } from "idb-keyval";

/** In milliseconds: for the database to open, which it may never do, and for one transaction. */
const patience = { opening: 4000, working: 30_000 };

let store: UseStore | undefined;

/** It rejects once it has waited too long. If the database answers after all, `act` still runs. */
export const database: UseStore = (mode, act) =>
  new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new DOMException("The browser’s database does not answer.", "TimeoutError"));
    store ??= createStore("chalkline", "tables");
    const done = store(mode, (records) => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, patience.working);
      return act(records);
    });
    let timer = setTimeout(giveUp, patience.opening);
    done.then(resolve, reject).finally(() => clearTimeout(timer));
  });

export const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Asks the browser not to clear the database by itself. Firefox asks its user, so this is for work that matters. */
export const askToPersist = (): void => void navigator.storage?.persist?.().catch(() => {});
