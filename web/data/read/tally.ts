// The figures that a spreadsheet's user puts under a column.
import { median } from "d3-array";

export type Statistic = "sum" | "count" | "mean" | "median" | "spread" | "least" | "greatest";

/** Grows a value at a time, so that many subtotals cost no more than one pass. */
export class Tally {
  readonly #values: number[] = [];
  #sum = 0;
  #squares = 0;
  #least = Number.POSITIVE_INFINITY;
  #greatest = Number.NEGATIVE_INFINITY;

  add(value: number): void {
    if (Number.isNaN(value)) return;
    const before = this.count > 0 ? this.#sum / this.count : value;
    this.#values.push(value);
    this.#sum += value;
    this.#squares += (value - before) * (value - this.#sum / this.count);
    this.#least = Math.min(this.#least, value);
    this.#greatest = Math.max(this.#greatest, value);
  }

  get count(): number {
    return this.#values.length;
  }

  get largestSize(): number {
    return Math.max(-this.#least, this.#greatest);
  }

  /** Each value that the statistic could have: a spread is worked out in several ways. */
  of(statistic: Statistic): number[] {
    const n = this.count;
    switch (statistic) {
      case "sum":
        return [this.#sum];
      case "count":
        return [n];
      case "mean":
        return [this.#sum / n];
      case "median":
        return [median(this.#values) ?? Number.NaN];
      case "least":
        return [this.#least];
      case "greatest":
        return [this.#greatest];
      case "spread": {
        const variances = [this.#squares / (n - 1), this.#squares / n];
        return [
          ...variances,
          ...[...variances, this.#squares / (n - 1) / n].map(Math.sqrt),
          this.#greatest - this.#least,
        ];
      }
    }
  }
}
