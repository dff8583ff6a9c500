export type Numbers = ArrayLike<number>;

/** `list[index]` where the index is known to be in range. */
export const at = <T>(list: ArrayLike<T>, index: number): T => list[index] as T;

/** For a column that the types cannot know is there. */
export const none = new Float64Array();

export interface Coded<T> {
  distinct: T[];
  codes: Int32Array;
}

/** The different items as they first appear, and each item's place among them. */
export function coded<T>(items: ArrayLike<T>): Coded<T> {
  const [places, codes] = [new Map<T, number>(), new Int32Array(items.length)];
  for (let i = 0; i < items.length; i++) {
    const place = places.get(items[i] as T);
    codes[i] = place ?? places.size;
    if (place === undefined) places.set(items[i] as T, places.size);
  }
  return { distinct: [...places.keys()], codes };
}
