// The parts of a lab that a lecturer can hide. Their names are stored in scenes, so they must not change.
import { type Field, present, type Some } from "../view/blocks.ts";
import type { Controls, View } from "./view.ts";

export interface Part {
  name: string;
  label: string;
}

export const buttons = {
  lesson: "Lesson",
  import: "Your data",
  export: "Export",
  share: "Share",
  reset: "Undo, redo and reset",
};

const panels = {
  player: "Play and step",
  below: "Under the plot",
  formula: "Formula",
  notices: "Remarks",
  readout: "Under the controls",
};

export const codePart = "panel:code";

export const promptPart = "panel:prompt";

export const navigationPart = "panel:navigation";

/** For a question's `shows`. Without this one, a plot's description, table and tooltips give only what its picture does. */
export const descriptionPart = "panel:description";

/** Whether Export also offers scripts, coefficients and predictions. */
export const modelsPart = "panel:models";

/** It stands for every part. */
export const everything = "panel:everything";

export const exportPart = "button:export";

const fixedParts = [
  descriptionPart,
  modelsPart,
  everything,
  ...Object.keys(panels).map((name) => `panel:${name}`),
  codePart,
  promptPart,
  navigationPart,
  ...Object.keys(buttons).map((name) => `button:${name}`),
];

/** Controls, plots and sections come and go with the scene, so any name may be one of theirs. */
export const mayBePart = (name: string): boolean =>
  fixedParts.includes(name) || /^((plot|section):.+|[^:]+)$/.test(name);

const labelOf = (field: Field): string =>
  field.label || (field.kind === "buttons" ? field.buttons.map(({ label }) => label).join(", ") : field.id);

const stagePart = (view: View | undefined, id: string): string =>
  `${view?.layout === "flow" ? "section" : "plot"}:${id}`;

/** Grouped under headings. The first picture is the lab, so it is not among them. */
export function partsOf(view: View | undefined, controls: Controls | undefined): Record<string, Part[]> {
  const fields = present([controls?.tabs, ...(controls?.main ?? []), ...(controls?.more ?? [])]);
  return {
    Controls: fields.map((field) => ({ name: field.id, label: labelOf(field) })),
    Panels: [
      ...present(view?.stage)
        .slice(view?.layout === "flow" ? 0 : 1)
        .map(({ id, title }) => ({ name: stagePart(view, id), label: title })),
      ...Object.entries(panels)
        .filter(([name]) => view?.[name as keyof typeof panels])
        .map(([name, label]) => ({ name: `panel:${name}`, label })),
      { name: codePart, label: "The C++" },
      ...present(view?.sections).map(({ id, title }) => ({ name: `section:${id}`, label: title })),
    ],
    "Around the lab": [
      { name: navigationPart, label: "Menu of all labs" },
      { name: promptPart, label: "The sentence under the title" },
      ...Object.entries(buttons).map(([name, label]) => ({ name: `button:${name}`, label })),
    ],
  };
}

/** What a marked question can show besides its first plot. Undo and Reset are always there. */
export const choosableParts = (parts: Record<string, Part[]>): Record<string, Part[]> => ({
  Controls: parts.Controls ?? [],
  Panels: parts.Panels ?? [],
  More: [
    { name: descriptionPart, label: "The lab’s own words and numbers for each plot" },
    { name: exportPart, label: "Export of figures and data" },
    { name: modelsPart, label: "Export of models and scripts" },
    { name: everything, label: "The whole lab" },
  ],
});

export function viewWithout(view: View, hidden: string[]): View {
  if (hidden.length === 0) return view;
  const rest = {
    ...view,
    stage: present(view.stage).filter(
      ({ id }, i) => (i === 0 && view.layout !== "flow") || !hidden.includes(stagePart(view, id)),
    ),
    sections: present(view.sections).filter(({ id }) => !hidden.includes(`section:${id}`)),
  };
  for (const name of Object.keys(panels) as (keyof typeof panels)[])
    if (hidden.includes(`panel:${name}`)) delete rest[name];
  return rest;
}

export const fieldsWithout = (fields: Some<Field> | undefined, hidden: string[]): Field[] =>
  present(fields).filter(({ id }) => !hidden.includes(id));
