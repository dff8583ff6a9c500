// The figures that a spreadsheet's user puts under a column.
import { median } from "d3-array";

export type Statistic = "sum" | "count" | "mean" | "median" | "spread" | "least" | "greatest";

/** Grows a stretch at a time, so that many subtotals cost no more than one pass. */
export class Tally {
  count = 0;
  readonly #stretches: Float64Array[] = [];
  #sum = 0;
  /** Squares are taken about the first value, which keeps their digits. */
  #first: number | undefined;
  #squaresAboutFirst = 0;
  #least = Number.POSITIVE_INFINITY;
  #greatest = Number.NEGATIVE_INFINITY;

  add(values: Float64Array): void {
    this.#stretches.push(values);
    this.#first ??= values.find((value) => !Number.isNaN(value));
    const first = this.#first ?? 0;
    let [count, sum, squares, least, greatest] = [0, 0, 0, this.#least, this.#greatest];
    for (let i = 0; i < values.length; i++) {
      const value = values[i] as number;
      if (Number.isNaN(value)) continue;
      count++;
      sum += value;
      squares += (value - first) * (value - first);
      if (value < least) least = value;
      if (value > greatest) greatest = value;
    }
    this.count += count;
    this.#sum += sum;
    this.#squaresAboutFirst += squares;
    [this.#least, this.#greatest] = [least, greatest];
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
        return [median(this.#stretches.flatMap((values) => [...values])) ?? Number.NaN];
      case "least":
        return [this.#least];
      case "greatest":
        return [this.#greatest];
      case "spread": {
        const squares = Math.max(0, this.#squaresAboutFirst - n * (this.#sum / n - (this.#first ?? 0)) ** 2);
        const variances = [squares / (n - 1), squares / n];
        return [...variances, ...[...variances, squares / (n - 1) / n].map(Math.sqrt), this.#greatest - this.#least];
      }
    }
  }
}
