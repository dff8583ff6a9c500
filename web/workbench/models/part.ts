import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { present, type Some } from "../../view/blocks.ts";
import { chosenIn, type Job, shortLabel } from "../assessment.ts";
import type { LabContext } from "../options.ts";
import { type Drawing, measureMenu, type Panel, type Part } from "../part.ts";
import { sealField } from "../split.ts";
import { byFold, compare, comparison, standingsOf } from "./comparison.ts";
import { editor, listFields } from "./editor.ts";
import { gridSearch } from "./grid-search.ts";
import { selection } from "./selection.ts";
import { sweep } from "./sweep.ts";
import { sweepFields, sweptIn } from "./swept.ts";

function tools(lab: LabContext, job: Job): Panel {
  const { search } = job.options;
  const [swept] = sweptIn(job);
  const searches = present([
    { value: "none", label: "No search" },
    swept && { value: "sweep", label: "Sweep an option" },
    { value: "select", label: "Select features" },
  ]);
  const fields = [
    measureMenu(lab, job),
    ...listFields(lab, job),
    lab.field("search", { label: "Improve the chosen model", menu: true, choices: searches }),
    ...(search === "sweep" ? sweepFields(lab, job) : []),
    search === "select" && lab.field("method"),
    search === "select" && lab.field("by"),
    lab.field("byFold"),
    sealField(lab, job),
  ];
  const isWhole = (id: string): boolean => ["sealed", "byFold", "search"].includes(id);
  return {
    id: "tools",
    title: "What next",
    isTransient: true,
    blocks: [
      { fields: present(fields).map((field) => ({ ...field, half: field.id !== "measure" && !isWhole(field.id) })) },
    ],
  };
}

async function search(engine: Remote, job: Job, steps: Steps): Promise<Drawing> {
  const [first, second] = sweptIn(job);
  if (job.options.search === "select") return selection(engine, job, steps);
  if (job.options.search !== "sweep" || !first) return () => [];
  const title = `${chosenIn(job).name}: ${shortLabel(first.setting)}`;
  return second
    ? gridSearch(engine, job, first, second, `${title} and ${shortLabel(second.setting)}`, steps)
    : sweep(engine, job, first, title, steps);
}

/** A search's curve takes the place beside the controls that change it. */
function arranged(
  job: Job,
  [table, ranking]: Some<Panel>,
  [curve, ...rest]: Some<Panel>,
  lab: LabContext | undefined,
): Some<Panel> {
  return [table, curve ?? ranking, lab && tools(lab, job), ...rest, curve && ranking];
}

export const models: Part = {
  tryThis: "Tick features, add models, and see which predicts best on rows that it has not seen.",
  controls: editor,
  meanwhile: (job, lab) => arranged(job, comparison(job, standingsOf(job), lab), [], lab),

  async study(engine, job, steps) {
    await compare(engine, job, steps);
    const standings = standingsOf(job);
    const found = await search(engine, job, steps);
    const folds = job.options.byFold && (await byFold(engine, job));
    return (now, lab) => [...arranged(now, comparison(now, standings, lab), found(now, lab), lab), folds];
  },
};
