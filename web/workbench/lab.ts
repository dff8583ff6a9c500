import type { Remote } from "../engine/remote.ts";
import { defineLab, type SlowResult } from "../lab/lab.ts";
import type { Controls, View } from "../lab/view.ts";
import { differ } from "../scene/scene.ts";
import { present, type Section, type Some } from "../view/blocks.ts";
import { adopt } from "./adopt.ts";
import type { Job } from "./assessment.ts";
import { code } from "./code.ts";
import { compute, type Result, request, type SlowAnswer, type SlowRequest, study } from "./compute.ts";
import { gapsPanel } from "./gaps.ts";
import lesson from "./lesson.md";
import { type LabContext, options } from "./options.ts";
import type { Panel } from "./part.ts";
import { drawingOf, obstacleTo, parts } from "./parts.ts";
import { presets } from "./presets.ts";
import { problem } from "./problem.ts";
import { readings } from "./readings.ts";
import { pinButton, reportControls, reportScript, reportSections, scriptOf, shownBy } from "./report.ts";
import { newColumn } from "./table/new-column.ts";
import { targetMenu } from "./table/part.ts";
import * as words from "./words.ts";

function controls(lab: LabContext, result: Result | undefined): Controls {
  const { part } = lab.options;
  const tabs = lab.field("part");
  if (!result) return { tabs, main: [lab.dataField()], more: [] };
  const job = { analysis: result.analysis, options: lab.options };
  if (part === "report") return { tabs, main: reportControls(lab, job), more: [] };
  const isBlocked = obstacleTo(job) !== undefined && part !== "split";
  return {
    tabs,
    main: [
      result.analysis.obstacle?.option === "target" && part !== "table" && targetMenu(lab),
      ...(isBlocked ? [] : parts[part].controls(lab, job)),
      lab.field("language"),
    ],
    more: [],
  };
}

/** What was last found stays, dimmed, for as long as it is of the same kind. */
function panelsOf(lab: LabContext, job: Job, later: SlowResult<SlowRequest, SlowAnswer> | undefined): Panel[] {
  const { part, threshold } = job.options;
  if (later?.fresh) return present(later.answer.drawing(job, lab));
  const before =
    later?.request.options.part === part && part !== "report"
      ? present(later.answer.drawing({ ...later.request, options: { ...later.request.options, threshold } }, lab))
      : [];
  const known = part === "report" || obstacleTo(job) !== undefined ? [] : present(parts[part].meanwhile?.(job, lab));
  const panels = before.length > 0 ? before.map((panel) => known.find(({ id }) => id === panel.id) ?? panel) : known;
  return panels.map((panel) => ({ ...panel, pending: true }));
}

function exportsOf(lab: LabContext, job: Job): NonNullable<View["files"]> {
  const text = (language: "r" | "python") => async (engine: Remote) => {
    if (job.options.part === "report")
      return reportScript(engine, language, job, await shownBy(engine, job, lab.options.pins, () => {}));
    return scriptOf(engine, language, [{ job, panels: present((await drawingOf(engine, job, () => {}))(job)) }]);
  };
  return [
    { label: "Same in R", file: "chalkline.R", text: text("r") },
    { label: "Same in Python", file: "chalkline.py", text: text("python") },
  ];
}

function view(
  lab: LabContext,
  { analysis, trial }: Result,
  later: SlowResult<SlowRequest, SlowAnswer> | undefined,
): View {
  const job = { analysis, options: lab.options };
  const { part } = lab.options;
  const files = exportsOf(lab, job);
  if (part === "report") {
    const isCurrent =
      later?.request.options.part === part && !differ(later.request.pins, request(lab, { analysis, trial }).pins);
    return {
      layout: "flow",
      stage: reportSections(lab, isCurrent ? later.answer.pinned : []),
      tryThis: "Say what each table and figure shows, then save one page with its script.",
      files,
    };
  }
  const sections = panelsOf(lab, job, later).map(
    (panel): Section =>
      panel.isTransient
        ? panel
        : { ...panel, tools: [{ ...pinButton(lab, job, panel), ...(panel.pending && { disabled: true }) }] },
  );
  const listing = lab.options.language !== "none" && later?.answer.listing;
  const stage: Some<Section> = [
    gapsPanel(lab, job),
    ...sections,
    !!listing && {
      id: "listing",
      title: "The same in code",
      wide: true,
      pending: !later?.fresh,
      blocks: [
        { code: listing },
        { aside: "Export has the whole script, which reads the rows and cross-validates too." },
      ],
    },
  ];
  return {
    layout: "flow",
    stage,
    readout: trial && newColumn(lab, analysis, trial),
    tryThis: parts[part].tryThis,
    files,
  };
}

export const workbench = defineLab({
  id: "workbench",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: presets,
  own: () => ({}),
  keepsAnalysis: true,
  compute,
  slow: { request, run: study, isEssential: true },
  controls,
  view,
  adopt,
  problem,
});
