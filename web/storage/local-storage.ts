// Local storage, which can be read at once but which Moodle clears at each login. It is for preferences.
// A sandboxed frame or a strict privacy setting refuses it by throwing.

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function entriesUnder(prefix: string): [key: string, value: unknown][] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [[key, recall(key)]] : []));
  } catch {
    return [];
  }
}

/** `undefined` forgets. */
export function keep(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Then the preference lasts as long as the page.
  }
}
