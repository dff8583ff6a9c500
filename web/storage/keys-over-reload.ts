// Only a reload may skip signing in. A page that is going leaves its keys in the tab's storage, and the next page at
// that address takes them out at once. It uses them only if it is the same page, reloaded just then.
import { recall, remember } from "./tab-storage.ts";

/** In milliseconds. A frame starts some time after the page around it. */
const longestGap = 10_000;

const held = new Map<string, unknown>();

const name = (): string => `keys ${location.pathname}`;

function wasReloaded(of: Window): boolean {
  try {
    const [arrival] = of.performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return arrival?.type === "reload";
  } catch {
    // It is another site's.
    return false;
  }
}

/** To be called as the page starts, whatever it is going to show. */
export function takeOverKeys(): void {
  const left = recall(name()) as { at: number; keys: [string, unknown][] } | null;
  remember(name(), undefined);
  const isFresh = !!left && left.at > performance.timeOrigin - longestGap;
  if (isFresh && [window, window.top as Window].some(wasReloaded))
    for (const [key, value] of left.keys) held.set(key, value);
  addEventListener("pagehide", ({ persisted }) => {
    // A page that is put by for the Back button may come back for somebody else.
    if (persisted) held.clear();
    if (held.size > 0) remember(name(), { at: Date.now(), keys: [...held] });
  });
}

export const heldOverReload = <T>(key: string): T | undefined => held.get(key) as T | undefined;

/** `undefined` lets go. */
export function holdOverReload(key: string, value: unknown): void {
  if (value === undefined) held.delete(key);
  else held.set(key, value);
}
