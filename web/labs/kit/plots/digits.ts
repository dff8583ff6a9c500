// The digits' 8 × 8 pixels, which count ink from 0 to 16.
import { range } from "d3-array";
import type { Numbers } from "../../../core/lists.ts";
import { builtin } from "../../../data/builtins.ts";
import { noEdits } from "../../../data/edits.ts";
import { numbersOf, type Table } from "../../../data/table.ts";
import type { Remote } from "../../../engine/remote.ts";
import { dataWith } from "../../../lab/inputs.ts";
import type { Data } from "../../../lab/lab.ts";
import { gallery, type Picture, signInks } from "../../../plot/marks/picture.ts";
import type { Plot } from "../../../plot/plot.ts";
import type { Block } from "../../../view/blocks.ts";

export const pixelNames = range(64).map((i) => `p${1 + Math.floor(i / 8)}${1 + (i % 8)}`);

/** A view of the digits brings them along, and leaves the scene's own data as it is. */
export const digitsData = (engine: Remote): Promise<Data> => dataWith(engine, { name: "digits" }, noEdits);

export const digitsCredit = (): Block => ({ aside: `${builtin("digits").title}. ${builtin("digits").credit}` });

export const pixelsOf = (table: Table, row: number): number[] =>
  pixelNames.map((name) => numbersOf(table, name)[row] ?? 0);

type Captioned = Picture & { caption?: string };

export const digitPicture = (values: Numbers, caption = ""): Captioned => ({
  values: Array.from(values, (value) => Math.max(0, value)),
  reach: 16,
  inks: ["ink"],
  isCrisp: true,
  caption,
});

/** A weight for each pixel. */
export const weightPicture = (values: Numbers & object, caption = ""): Captioned => ({
  values,
  reach: Math.max(...Array.from(values, Math.abs)),
  inks: signInks,
  isCrisp: true,
  caption,
});

export const signKey: NonNullable<Plot["legend"]> = [
  { label: "positive", ink: "accent", symbol: "area" },
  { label: "negative", ink: "warn", symbol: "area" },
];

export const galleryPlot = (id: string, title: string, description: string, pictures: Captioned[]): Plot => ({
  id,
  title,
  description,
  x: { domain: [0, 1] },
  y: { domain: [0, 1] },
  marks: [gallery(pictures)],
  numbers: [
    ["Pixel", pixelNames],
    ...pictures.map(({ caption, values }, i) => [caption || `Picture ${i + 1}`, values] as const),
  ],
});
