// A network's units and weights by name, in the engine's order.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { NetworkState } from "../../engine/core.ts";
import { subscript } from "../../text/numbers.ts";
import { type Tex, tex } from "../../text/rich.ts";

export interface Unit {
  index: number;
  layer: number;
  /** Within its layer. */
  place: number;
  name: string;
  symbol: Tex;
}

export interface Weight {
  index: number;
  value: number;
  /** None for a bias. */
  from: Unit | undefined;
  to: Unit;
}

export interface Wiring {
  layers: Unit[][];
  weights: Weight[];
}

const inputSymbol = (name: string): Tex => ({
  tex: name.replace("sin", "\\sin").replace(/₁/g, "_1").replace(/₂/g, "_2").replace("²", "^2"),
});

export function wiringOf(
  { layers: { sizes }, weights: values }: NetworkState,
  inputs: string[],
  classes: string[],
): Wiring {
  let index = 0;
  const named = (layer: number, place: number): Pick<Unit, "name" | "symbol"> => {
    if (layer === 0) return { name: at(inputs, place), symbol: inputSymbol(at(inputs, place)) };
    const number = index - at(sizes, 0) + 1;
    if (layer < sizes.length - 1) return { name: `h${subscript(number)}`, symbol: tex`h_{${number}}` };
    const name = classes.length > 2 ? at(classes, place) : "output";
    return { name, symbol: classes.length > 2 ? tex`z_{${name}}` : tex`z` };
  };
  const layers = Array.from(sizes, (size, layer) =>
    range(size).map((place): Unit => ({ ...named(layer, place), layer, place, index: index++ })),
  );
  const weights = layers
    .slice(1)
    .flatMap((units, l) => [undefined, ...at(layers, l)].flatMap((from) => units.map((to) => ({ from, to }))))
    .map((each, i) => ({ ...each, index: i, value: at(values, i) }));
  return { layers, weights };
}

/** The bias first. */
export const into = ({ weights }: Wiring, unit: Unit): Weight[] => weights.filter(({ to }) => to === unit);

export const isOutput = ({ layers }: Wiring, { layer }: Unit): boolean => layer === layers.length - 1;

export const weightName = ({ from, to }: Weight): string => (from ? `${from.name} → ${to.name}` : `bias of ${to.name}`);

export const [unitTerm, weightTerm] = [
  ({ index }: Unit): string => `unit${index}`,
  ({ index }: Weight): string => `weight${index}`,
];
