import { type BuiltinName, builtinNames, builtinTitle } from "./builtins.ts";
import { contentId } from "./content.ts";
import type { Dataset } from "./dataset.ts";
import type { OwnSource } from "./own.ts";
import type { Table } from "./table.ts";

const shapes = {
  blobs: "Blobs",
  circles: "Circles",
  moons: "Moons",
  xor: "XOR",
  spirals: "Spirals",
  diagonal: "Diagonal",
  "three-blobs": "Three blobs",
  wave: "Wave",
  hill: "Hill",
  day: "Hours of a day",
};

export type ShapeName = keyof typeof shapes;
export type SourceName = BuiltinName | ShapeName;

export interface Sample {
  size: number;
  noise: number;
  seed: number;
}

/** Where a scene's data comes from. Only a generated shape has a size, noise and seed. */
export type Source = ({ name: SourceName } | OwnSource) & Partial<Sample>;

/** Names a data set, although not the sample of it. */
export const keyOf = (source: Source): string =>
  source.name === "own" ? `${contentId(source.columns)} ${source.title}` : source.name;

export const isSameSource = (a: Source | undefined, b: Source): boolean =>
  a === b || (a?.name === b.name && keyOf(a) === keyOf(b));

export const largestSample = 5000;

export const sourceNames = [...builtinNames, ...Object.keys(shapes)] as SourceName[];

export const isGenerated = (name: Source["name"]): name is ShapeName => name in shapes;

export const sourceTitle = (name: SourceName): string =>
  isGenerated(name) ? `${shapes[name]} (generated)` : builtinTitle(name);

export const sampleOf = ({ size = 200, noise = 0.3, seed = 1 }: Source): Sample => ({ size, noise, seed });

export const isSameSample = (a: Source, b: Source): boolean =>
  isSameSource(a, b) && JSON.stringify(sampleOf(a)) === JSON.stringify(sampleOf(b));

export const generatedDataset = (name: ShapeName, source: Source, table: Table): Dataset => ({
  title: sourceTitle(name),
  credit: `Generated with seed ${sampleOf(source).seed}.`,
  rowsAre: "points",
  table,
});
