const made = new WeakMap<object, Map<string, unknown>>();

/** What is costly to make from a map is kept for as long as its numbers are. */
export function kept<T>(numbers: object, name: string, make: () => T): T {
  const known = made.get(numbers) ?? new Map<string, unknown>();
  if (!known.has(name)) made.set(numbers, known.set(name, make()));
  return known.get(name) as T;
}
