// What each of the workbench's seven parts provides.
import type { Snippet } from "../code/script.ts";
import type { Fault } from "../data/error.ts";
import type { Setup } from "../data/setup.ts";
import type { SelectionOptions, Spec } from "../engine/core.ts";
import type { Steps } from "../engine/host.ts";
import type { Remote } from "../engine/remote.ts";
import type { Changes } from "../lab/lab.ts";
import type { Plot } from "../plot/plot.ts";
import type { Block, Field, Notice, Section, Some } from "../view/blocks.ts";
import type { Analysis } from "./analysis.ts";
import { indexOf, type Job, metricOf, metricsFor, modelsOf } from "./assessment.ts";
import { type LabContext, metricName, type options } from "./options.ts";

/** A part of script/panels.R and panels.py, with what fills it. */
export type PanelCode = Omit<Snippet, "templates">;

export interface Panel extends Section {
  /** What redoes it in a script. */
  code?: PanelCode;
  /** Models that the script is to test against each other. */
  nested?: Spec[];
  /** A selection among the model's terms that the script is to repeat. */
  search?: Required<SelectionOptions>;
  /** It is a control or a message, and nothing to pin. */
  isTransient?: boolean;
}

/** Draws what was found. Without `lab` it is pinned, and nothing in it acts. */
export type Drawing = (job: Job, lab?: LabContext) => Some<Panel>;

export interface Part {
  tryThis: string;
  controls(lab: LabContext, job: Job): Some<Field>;
  study(engine: Remote, job: Job, steps: Steps): Promise<Drawing>;
  /** What is already known, while the study is under way. */
  meanwhile?: Drawing;
}

export const warning = ({ fault }: Fault): Block => ({ notice: { tone: "warn", text: fault } });

export const faultPanel = (id: string, title: string, fault: Fault): Panel => ({
  id,
  title,
  wide: true,
  isTransient: true,
  blocks: [warning(fault)],
});

export const figurePanel = (plot: Plot, more: Partial<Panel> = {}, after: Some<Block> = []): Panel => ({
  id: plot.id,
  title: plot.title,
  blocks: [{ plots: [plot], tall: !!more.wide }, ...after],
  ...more,
});

export const obstacleAt = ({ obstacle }: Analysis, option: string): Notice | undefined =>
  obstacle?.option === option ? { tone: "warn", text: obstacle.text } : undefined;

/** For whatever could change a test figure, so that seeing the new one counts as another opening. */
export function change(lab: LabContext, changes: Changes<typeof options>): void {
  lab.set((now) => ({
    ...(typeof changes === "function" ? changes(now) : changes),
    ...(!now.sealed && { sealed: true }),
  }));
}

export const changing = (lab: LabContext, name: keyof typeof options, overrides?: Partial<Field>): Field =>
  lab.field(name, { set: (value: unknown) => change(lab, { [name]: value }), ...overrides } as Partial<Field>);

export function changeSetup(
  lab: LabContext,
  update: (now: Setup) => Setup,
  changes: Changes<typeof options> = {},
): void {
  lab.asOneStep(() => {
    lab.setUp(update);
    change(lab, changes);
  });
}

export const menu = (
  id: string,
  label: string,
  choices: string[],
  value: string,
  set: (value: string) => void,
): Field => ({
  id,
  label,
  kind: "choice",
  menu: true,
  value,
  set,
  choices: choices.map((each) => ({ value: each, label: each || "nothing" })),
});

/** The usual measure is stored as none, so that going back to it is no change. */
export function measureMenu(lab: LabContext, job: Job): Field {
  const metrics = metricsFor(job.analysis);
  return lab.field("measure", {
    value: metricOf(job),
    choices: metrics.map((value) => ({ value, label: metricName(value) })),
    set: (value: string) => lab.set({ measure: metrics.slice(1).find((each) => each === value) ?? null }),
  });
}

export function modelMenu(lab: LabContext, job: Job): Field {
  const models = modelsOf(job.analysis, job.options);
  return {
    id: "model",
    label: "Model",
    kind: "choice",
    menu: true,
    choices: models.map(({ name }, i) => ({ value: String(i), label: name })),
    value: String(indexOf(job.options)),
    set: (value) => lab.set({ model: Number(value) }),
  };
}
