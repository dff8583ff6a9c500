const depth = 200;

/** Undo and redo over immutable values. All that one gesture changes is undone together. */
export class History<T> {
  present: T;
  #past: T[] = [];
  #future: T[] = [];
  #gesture: { start: T; recorded: boolean } | undefined;

  constructor(first: T) {
    this.present = first;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get inGesture(): boolean {
    return this.#gesture !== undefined;
  }

  /** The present as it was before the gesture that is under way, if one is. */
  get atRest(): T {
    return this.#gesture?.start ?? this.present;
  }

  beginGesture(): void {
    this.#gesture ??= { start: this.present, recorded: false };
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  change(next: T, { undoable = true } = {}): void {
    if (undoable && !this.#gesture?.recorded) {
      this.#past = [...this.#past.slice(1 - depth), this.present];
      this.#future = [];
      if (this.#gesture) this.#gesture.recorded = true;
    }
    this.present = next;
  }

  /** Changes every value, past and future too. A step that then changes nothing is dropped. */
  rewrite(change: (value: T) => T, isSame: (a: T, b: T) => boolean): void {
    this.present = change(this.present);
    const rewritten = (values: T[]): T[] =>
      values.map(change).filter((value, i, all) => !isSame(value, all[i + 1] ?? this.present));
    [this.#past, this.#future] = [rewritten(this.#past), rewritten(this.#future)];
  }

  /** There is nothing to undo or redo after this. */
  restart(first: T): void {
    [this.present, this.#past, this.#future, this.#gesture] = [first, [], [], undefined];
  }

  undo(): void {
    this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  #shift(from: T[], to: T[]): void {
    this.endGesture();
    if (from.length === 0) return;
    to.push(this.present);
    this.present = from.pop() as T;
  }
}
