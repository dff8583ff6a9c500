// The scenes on the way from one to another, so that the eye can follow a change.
import { isSameSample } from "../data/sources.ts";
import type { Option } from "../scene/options.ts";
import { differ, type LabSchema, optionValues, type Scene } from "../scene/scene.ts";

const duration = 700;

const areNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((each) => typeof each === "number");

function wayBetween(
  { control }: Option<unknown>,
  from: unknown,
  to: unknown,
): ((share: number) => unknown) | undefined {
  if (areNumbers(from) && areNumbers(to) && from.length === to.length) {
    const isWhole =
      [...from, ...to].every((each) => Number.isInteger(each) && each >= 0) && Math.max(...from, ...to) > 9;
    return (share) =>
      from
        .map((each, i) => each + share * ((to[i] as number) - each))
        .map((each) => (isWhole ? Math.round(each) : each));
  }
  if (control.kind !== "slider" || typeof from !== "number" || typeof to !== "number") return undefined;
  return (share) => {
    const value = control.log && from * to > 0 ? from * (to / from) ** share : from + share * (to - from);
    return control.step === 1 ? Math.round(value) : value;
  };
}

export class Glide {
  readonly to: Scene;
  readonly #began = performance.now();
  readonly #ways: [name: string, at: (share: number) => unknown][];

  constructor(lab: LabSchema, from: Scene, to: Scene) {
    const [before, after] = [optionValues(lab, from), optionValues(lab, to)];
    this.to = to;
    this.#ways = Object.entries(isSameSample(from.data, to.data) ? lab.options : {}).flatMap(([name, option]) => {
      const way = differ(before[name], after[name]) && wayBetween(option, before[name], after[name]);
      return way ? [[name, way]] : [];
    });
  }

  /** Nothing once it has arrived, or if no option can be moved gradually. */
  get now(): Scene | undefined {
    const time = (performance.now() - this.#began) / duration;
    if (time >= 1 || this.#ways.length === 0) return undefined;
    const eased = time * time * (3 - 2 * time);
    return {
      ...this.to,
      options: { ...this.to.options, ...Object.fromEntries(this.#ways.map(([name, at]) => [name, at(eased)])) },
    };
  }
}
