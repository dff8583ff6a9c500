import type { Steps } from "../engine/host.ts";
import type { Remote } from "../engine/remote.ts";
import { present } from "../view/blocks.ts";
import { type Analysis, analysisOf } from "./analysis.ts";
import type { Job } from "./assessment.ts";
import type { LabInputs } from "./options.ts";
import type { Drawing } from "./part.ts";
import { drawingOf } from "./parts.ts";
import { type Pinned, pinnableOf, scriptOf, shownBy } from "./report.ts";
import type { DrawnPanels } from "./script/plan.ts";
import { type Trial, tryDraft } from "./table/new-column.ts";

export interface Result {
  analysis: Analysis;
  trial: Trial | undefined;
}

/** A change of model asks the engine nothing here, so it never waits behind the work that it replaces. */
export async function compute(engine: Remote, { data, options }: LabInputs): Promise<Result> {
  const analysis = await analysisOf(engine, data, options);
  return { analysis, trial: options.part === "table" ? await tryDraft(engine, analysis, options.draft) : undefined };
}

export interface SlowRequest extends Job {
  pins: Pinned[];
  language: LabInputs["options"]["language"];
}

export interface SlowAnswer {
  drawing: Drawing;
  pinned: DrawnPanels[];
  listing: string | undefined;
}

export function request({ options }: LabInputs, { analysis }: Result): SlowRequest {
  const { part, pins, language, threshold } = options;
  const isReport = part === "report";
  return {
    analysis,
    // In Inspect, a threshold picks a point of curves that are already known.
    options: { ...pinnableOf(options), threshold: language === "none" && part !== "predict" ? null : threshold },
    pins: isReport ? pins.map(({ words: _, ...pin }) => pin) : [],
    language: isReport ? "none" : language,
  };
}

export async function study(
  engine: Remote,
  { pins, language, ...job }: SlowRequest,
  steps: Steps,
): Promise<SlowAnswer> {
  const drawing = await drawingOf(engine, job, steps);
  const listing =
    language === "none" ? undefined : await scriptOf(engine, language, [{ job, panels: present(drawing(job)) }], false);
  return { drawing, listing, pinned: await shownBy(engine, job, pins, steps) };
}
