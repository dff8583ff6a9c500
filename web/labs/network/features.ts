// The inputs that can be switched on. They are made from the standardised columns, so that they suit any units.
import { rName } from "../../engine/formulas.ts";

const z = (column: string): string => `scale(${rName(column)})`;

interface Feature {
  label: string;
  needsSecond?: boolean;
  term(x: string, y: string): string;
}

export const features = {
  x1: { label: "x₁", term: (x) => rName(x) },
  x2: { label: "x₂", needsSecond: true, term: (_, y) => rName(y) },
  square1: { label: "x₁²", term: (x) => `I(${z(x)}^2)` },
  square2: { label: "x₂²", needsSecond: true, term: (_, y) => `I(${z(y)}^2)` },
  product: { label: "x₁x₂", needsSecond: true, term: (x, y) => `I(${z(x)} * ${z(y)})` },
  sine1: { label: "sin 3x₁", term: (x) => `sin(3 * ${z(x)})` },
  sine2: { label: "sin 3x₂", needsSecond: true, term: (_, y) => `sin(3 * ${z(y)})` },
} satisfies Record<string, Feature>;

export type FeatureName = keyof typeof features;

export const featureNames = Object.keys(features) as FeatureName[];

/** Those that the columns allow. */
export const offeredFeatures = (y: string): FeatureName[] =>
  featureNames.filter((name) => y !== "" || !("needsSecond" in features[name]));
