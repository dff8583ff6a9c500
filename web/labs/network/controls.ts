import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { Source } from "../../data/sources.ts";
import { choicesOf } from "../../lab/context.ts";
import type { Controls } from "../../lab/view.ts";
import type { Field, Some } from "../../view/blocks.ts";
import { buttons } from "../kit/controls/fields.ts";
import { planeFields, taskField } from "../kit/controls/tasks.ts";
import type { Result } from "./compute.ts";
import { features, offeredFeatures } from "./features.ts";
import { type LabContext, mostLayers, mostUnits, type Options, options } from "./options.ts";
import { weightName } from "./wiring.ts";

/** Weights that were set by hand belong to one shape of network. */
const afresh = { start: null };

const usual = Object.fromEntries(
  (["inputs", "activation", "optimizer", "rate", "batch", "penalty", "zero", "weightSeed", "epochs"] as const).map(
    (name) => [name, options[name].default],
  ),
);

const presets: [label: string, data: Source, options: Partial<Options>][] = [
  ["Circles", { name: "circles" }, { layers: [4], epoch: 30 }],
  ["XOR", { name: "xor", noise: 0 }, { layers: [4, 2], epoch: 60 }],
  ["Spiral", { name: "spirals", size: 500, noise: 0.1 }, { layers: [8, 8], epoch: 150 }],
  ["Hill", { name: "hill" }, { layers: [6], epoch: 80 }],
];

const presetField = (lab: LabContext): Field => ({
  ...buttons(
    "presets",
    presets.map(([label, source, own]) => ({
      label,
      press: () => lab.useData(source, { ...usual, ...afresh, ...own }),
    })),
  ),
  small: true,
});

function inputField(lab: LabContext): Field {
  const list = offeredFeatures(lab.options.y).map((name) => ({
    label: features[name].label,
    down: lab.options.inputs.includes(name),
    press: () =>
      lab.set(({ inputs }) => ({
        inputs: inputs.includes(name) ? inputs.filter((each) => each !== name) : [...inputs, name],
        ...afresh,
      })),
  }));
  return { ...buttons("inputs", list, "Inputs"), small: true };
}

function layerFields(lab: LabContext): Field[] {
  const { layers } = lab.options;
  const change = (how: (now: number[]) => number[]): void =>
    lab.set((now) => ({ layers: how(now.layers).slice(0, mostLayers), ...afresh }));
  return [
    {
      ...buttons("layers", [
        {
          label: "Add a layer",
          disabled: layers.length >= mostLayers,
          press: () => change((now) => [...now, now.at(-1) ?? 4]),
        },
        { label: "Remove a layer", disabled: layers.length === 0, press: () => change((now) => now.slice(0, -1)) },
      ]),
      small: true,
    },
    ...layers.map(
      (units, l): Field => ({
        id: `layer${l + 1}`,
        label: `Units in layer ${l + 1}`,
        kind: "choice",
        menu: true,
        half: true,
        choices: choicesOf(range(1, mostUnits + 1).map(String)),
        value: `${units}`,
        set: (count) => change((now) => now.map((each, i) => (i === l ? Number(count) : each))),
      }),
    ),
  ];
}

function weightFields(lab: LabContext, { wiring, weight, state }: Result): Field[] {
  const { length } = state.weights;
  // A set of weights that the scene has already is newer than the one on screen.
  const weightsIn = ({ start, epoch }: Options): number[] =>
    epoch === 0 && start?.length === length ? start : Array.from(state.weights, (each) => Number(each.toPrecision(6)));
  const chosen = Math.min(lab.options.weight, length - 1);
  const value = at(weightsIn(lab.options), chosen);
  return [
    {
      id: "weight",
      label: "Weight",
      kind: "choice",
      menu: true,
      half: true,
      choices: wiring.weights.map((each) => ({ value: `${each.index}`, label: weightName(each) })),
      value: `${chosen}`,
      set: (index) => lab.set({ weight: Number(index) }),
    },
    {
      id: "start",
      label: "Its value",
      term: `weight${weight}`,
      kind: "number",
      half: true,
      min: -1e6,
      max: 1e6,
      value: Number(value.toPrecision(3)),
      set: (to) => lab.set((now) => ({ start: weightsIn(now).with(Math.min(now.weight, length - 1), to), epoch: 0 })),
    },
  ];
}

const trainingFields = (lab: LabContext): Some<Field> => [
  lab.field("optimizer", { half: true }),
  lab.field("penalty", { half: true }),
  lab.options.penalty !== "none" && lab.field("lambda"),
  lab.field("batch"),
  lab.field("testShare"),
  lab.field("zero", { set: (zero: boolean) => lab.set({ zero, ...afresh }) }),
  lab.field("epochs", { kind: "number", half: true }),
  lab.field("weightSeed", {
    kind: "number",
    half: true,
    set: (weightSeed: number) => lab.set({ weightSeed, ...afresh }),
  }),
];

const newWeights = (lab: LabContext): Field => ({
  ...buttons("new-weights", [
    {
      label: "New weights",
      press: () => lab.set((now) => ({ weightSeed: now.weightSeed + 1, zero: false, ...afresh })),
    },
  ]),
  half: true,
});

export function controls(lab: LabContext, result: Result | undefined): Controls {
  const view = lab.options.view;
  const tabs = lab.field("view");
  const activation = lab.field("activation", { half: true });
  if (view === "digits") {
    const clear = buttons("clear", [{ label: "Clear the pad", primary: true, press: () => lab.set({ strokes: [] }) }]);
    return {
      tabs,
      main: [clear, lab.field("digitUnits"), activation, newWeights(lab), lab.field("rate")],
      more: trainingFields(lab),
    };
  }
  const data = lab.dataField();
  const weights = result && !result.reading ? weightFields(lab, result) : [];
  const shape = [...layerFields(lab), activation];
  const row = lab.field("row", {
    kind: "number",
    min: 1,
    max: result?.task.train.length ?? 1,
    value: lab.options.row ?? 1 + Math.max(0, result?.task.train.indexOf(result.pass?.row ?? 0) ?? 0),
  });
  return {
    tabs,
    main:
      view === "row"
        ? [data, row, ...shape, ...weights]
        : [data, presetField(lab), inputField(lab), ...shape, lab.field("rate"), ...(view === "train" ? weights : [])],
    more: [
      newWeights(lab),
      ...(view === "row" ? [inputField(lab), lab.field("rate")] : []),
      ...trainingFields(lab),
      lab.field("showTest"),
      lab.field("sharp"),
      taskField(lab, afresh),
      ...planeFields(lab, { resets: afresh }),
    ],
  };
}
