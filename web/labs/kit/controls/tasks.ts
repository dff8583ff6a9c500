// The options and controls of a lab whose learner can both classify and regress.
import type { Kinds } from "../../../data/own.ts";
import type { SourceName } from "../../../data/sources.ts";
import { choicesOf, columnsHolding } from "../../../lab/context.ts";
import type { Context, Data } from "../../../lab/lab.ts";
import { column, type Declarations, placed, toggle, type ValuesOf } from "../../../scene/options.ts";
import { ownKinds } from "../../../scene/scene.ts";
import type { Field } from "../../../view/blocks.ts";
import { sampleFields } from "./fields.ts";
import { classPlanes, valuePlanes } from "./presets.ts";

export const planeOptions = {
  x: column("Feature x₁"),
  /** "" for none. */
  y: column("Feature x₂"),
  target: column("Target", "anything"),
  probe: placed("Probe", 2),
};

/** For a lab that has the choice of task. */
export const taskOptions = {
  ...planeOptions,
  asClasses: toggle("The target’s numbers are classes", false, { perData: true }),
};

const isYesOrNo = ({ binaries, coded }: Kinds, target: unknown): boolean =>
  binaries.includes(`${target}`) && coded.includes(`${target}`);

/** A target of 0 and 1 is a pair of classes until the student says otherwise. */
export const classifyingYesOrNo = (kinds: Kinds, { target }: Record<string, unknown>): { asClasses?: boolean } =>
  !kinds.target && isYesOrNo(kinds, target) ? { asClasses: true } : {};

const kindsIn = ({ source, setup }: Data): Kinds | undefined =>
  source.name === "own" ? ownKinds(source, setup) : undefined;

type LabContext = Context<typeof planeOptions>;

/** A data set opens as a classification if it can. */
export const taskData = { ...classPlanes, ...valuePlanes, ...classPlanes };

const within = <D extends Declarations & typeof planeOptions>(lab: Context<D>): LabContext =>
  lab as unknown as LabContext;

type Resets<D extends Declarations> = Partial<ValuesOf<D>>;

/** The target of a student's table that a task would have: the present one wherever it can be. */
function ownTarget({ data, options: { x, target } }: LabContext, kinds: Kinds, task: string): string | undefined {
  const suitable =
    task === "classify" ? [...kinds.coded, ...columnsHolding(data, "categories")] : columnsHolding(data, "numbers");
  return suitable.includes(target) ? target : suitable.findLast((name) => name !== x);
}

/** Switches to the data set's own example of the other task, or to another data set if it has none. */
export function taskField<D extends Declarations & typeof taskOptions>(
  context: Context<D>,
  resets: Resets<D> = {},
): Field {
  const lab = context as unknown as Context<typeof taskOptions>;
  const { target, y, asClasses } = lab.options;
  const kinds = kindsIn(lab.data);
  const numbers = columnsHolding(lab.data, "numbers");
  const set = (task: string): void => {
    const presets: Partial<Record<string, object>> = task === "classify" ? classPlanes : valuePlanes;
    const [name, preset] = Object.entries(presets)[0] as [SourceName, object];
    const next = kinds && ownTarget(lab, kinds, task);
    const own = next && {
      target: next,
      y: y === next ? "" : y,
      asClasses: task === "classify" && numbers.includes(next),
    };
    const changes = own || presets[lab.data.source.name];
    if (changes) lab.set({ ...(asClasses && { asClasses: false }), ...changes, probe: null, ...resets });
    else if (!kinds) lab.useData({ name }, preset);
  };
  const value = numbers.includes(target) && !asClasses ? "regress" : "classify";
  // A choice that needs another target says which, and one that the table has no target for is not offered.
  const choices = Object.entries({ classify: "Classify", regress: "Regress" }).flatMap(([task, label]) => {
    const next = kinds && task !== value ? ownTarget(lab, kinds, task) : target;
    return next === undefined ? [] : [{ value: task, label: next === target ? label : `${label} ${next}` }];
  });
  return { id: "task", label: kinds ? `Task, for ${target}` : "Task", kind: "choice", choices, value, set };
}

/** The menus of columns, and the sample's settings if the data is generated. `resets` are options that belong to the old columns. */
export function planeFields<D extends Declarations & typeof planeOptions>(
  context: Context<D>,
  {
    holding = "numbers",
    oneFeature = true,
    resets = {},
  }: { holding?: "numbers" | "anything"; oneFeature?: boolean; resets?: Resets<D> } = {},
): Field[] {
  const lab = within(context);
  const choices = choicesOf(columnsHolding(lab.data, holding));
  const set = (name: string) => (value: string) => lab.set({ [name]: value, probe: null, ...resets });
  const kinds = kindsIn(lab.data);
  const setTarget = (target: string): void => {
    const asClasses = !!kinds && isYesOrNo(kinds, target);
    const changesTask = "asClasses" in lab.options && lab.options.asClasses !== asClasses;
    lab.set({ target, probe: null, ...(changesTask && { asClasses }), ...resets });
  };
  return [
    lab.field("x", { choices, set: set("x") }),
    lab.field("y", { choices: oneFeature ? [...choices, { value: "", label: "none" }] : choices, set: set("y") }),
    lab.field("target", { half: false, set: setTarget }),
    ...sampleFields(lab),
  ];
}
