export type Numbers = ArrayLike<number>;

/** `list[index]` where the index is known to be in range. */
export const at = <T>(list: ArrayLike<T>, index: number): T => list[index] as T;

/** For a column that the types cannot know is there. */
export const none = new Float64Array();
