// What lasts as long as the tab does: over a reload, Back and Forward, and the browser's discarding it to save memory.
// It is written at once, so nothing depends on a warning that the page is going.

const prefix = "chalkline.tab.1.";
const closedMark = `${prefix}closed`;

/** What the browser has refused to store, which lasts as long as the page. */
const unstored = new Map<string, string>();

function storedKeys(): string[] {
  return Object.keys(sessionStorage).filter((key) => key.startsWith(prefix));
}

/**
 * "Reopen closed tab" brings a tab's storage back. Chromium lets a page tell closing from leaving, since only
 * leaving is announced by `pageswap`, so there the storage of a tab that was closed is not used again.
 */
function forgetWhenClosed(): void {
  if (window.top !== window || !("wasDiscarded" in document && "onpageswap" in window)) return;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wasClosed = sessionStorage.getItem(closedMark) && arrival?.type !== "reload" && !document.wasDiscarded;
  for (const key of wasClosed ? storedKeys() : [closedMark]) sessionStorage.removeItem(key);
  let isLeaving = false;
  addEventListener("pageswap", () => {
    isLeaving = true;
  });
  addEventListener("pageshow", () => {
    isLeaving = false;
    sessionStorage.removeItem(closedMark);
  });
  addEventListener("pagehide", ({ persisted }) => {
    if (!isLeaving && !persisted && storedKeys().length > 0) sessionStorage.setItem(closedMark, "true");
  });
}

let isWatching = false;

/** A sandboxed frame or a strict privacy setting refuses storage by throwing. */
function inStorage<T>(act: () => T): T | undefined {
  try {
    if (!isWatching) {
      isWatching = true;
      forgetWhenClosed();
    }
    return act();
  } catch {
    return undefined;
  }
}

export const recallText = (name: string): string | undefined =>
  unstored.get(name) ?? inStorage(() => sessionStorage.getItem(prefix + name)) ?? undefined;

/** Whether it will outlast a reload. `undefined` forgets. */
export function rememberText(name: string, text: string | undefined): boolean {
  unstored.delete(name);
  const isStored = inStorage(() => {
    if (text === undefined) sessionStorage.removeItem(prefix + name);
    else sessionStorage.setItem(prefix + name, text);
    return true;
  });
  if (!isStored && text !== undefined) unstored.set(name, text);
  return !!isStored;
}

export const recall = (name: string): unknown => JSON.parse(recallText(name) ?? "null");

export const remember = (name: string, value: unknown): boolean => rememberText(name, JSON.stringify(value));

export const namesRemembered = (): string[] => [
  ...new Set([...unstored.keys(), ...(inStorage(storedKeys) ?? []).map((key) => key.slice(prefix.length))]),
];
