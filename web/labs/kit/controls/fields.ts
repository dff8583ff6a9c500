import type { Numbers } from "../../../core/lists.ts";
import { isGenerated, largestSample, sampleOf } from "../../../data/sources.ts";
import type { Context } from "../../../lab/lab.ts";
import { clamp } from "../../../plot/span.ts";
import type { Declarations, ValuesOf } from "../../../scene/options.ts";
import { subscript } from "../../../text/numbers.ts";
import { type Button, type Field, present, type Some } from "../../../view/blocks.ts";

export const buttons = (id: string, list: Some<Button>, label = ""): Field => ({
  id,
  label,
  kind: "buttons",
  buttons: present(list),
});

/**
 * A box to type each coefficient in. `typed` gives those that the scene has, if any; until there are some, the boxes
 * show the `fitted` ones, which may be a step behind the scene.
 */
export function thetaFields<D extends Declarations>(
  lab: Context<D>,
  fitted: Numbers,
  typed: (options: ValuesOf<D>) => number[] | null,
  changes: (theta: number[]) => Partial<ValuesOf<D>>,
  { label = "", first = 0 } = {},
): Field[] {
  const thetaIn = (options: ValuesOf<D>): number[] => {
    const theta = typed(options);
    return theta?.length === fitted.length ? theta : Array.from(fitted);
  };
  return thetaIn(lab.options).map((value, j) => ({
    id: `theta${j}`,
    term: `theta${j + first}`,
    label: `${label}θ${subscript(j + first)}`,
    kind: "number",
    half: true,
    value,
    set: (to) => lab.set((now) => changes(thetaIn(now).with(j, to))),
  }));
}

export const seedField = (value: number, set: (seed: number) => void): Field => ({
  id: "seed",
  label: "Seed",
  kind: "number",
  half: true,
  min: 0,
  max: 1e9,
  step: 1,
  value,
  set,
});

/** Size, noise and seed, if the data is generated. */
export function sampleFields({ data: { source }, resample }: Pick<Context, "data" | "resample">): Field[] {
  if (!isGenerated(source.name)) return [];
  const { size, noise, seed } = sampleOf(source);
  const setSize = (wanted: number): void => resample(() => ({ size: Math.round(clamp(wanted, [1, largestSample])) }));
  return [
    { id: "size", label: "Points", kind: "slider", min: 10, max: 2000, log: true, value: size, set: setSize },
    {
      id: "noise",
      label: "Noise",
      kind: "slider",
      min: 0,
      max: 1,
      step: 0.05,
      value: noise,
      set: (value) => resample(() => ({ noise: value })),
    },
    seedField(seed, (value) => resample(() => ({ seed: value }))),
    {
      ...buttons("reseed", [{ label: "New sample", press: () => resample((now) => ({ seed: now.seed + 1 })) }]),
      half: true,
    },
  ];
}

/** Buttons that stay down, for choosing any number of things. */
export function multiField(
  id: string,
  label: string,
  all: string[],
  chosen: string[],
  set: (chosen: string[]) => void,
): Field {
  const toggled = (name: string): string[] =>
    chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
  return {
    ...buttons(
      id,
      all.map((name) => ({ label: name, down: chosen.includes(name), press: () => set(toggled(name)) })),
      label,
    ),
    small: true,
  };
}
