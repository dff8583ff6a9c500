import type { Steps } from "../../../engine/host.ts";
import type { Remote } from "../../../engine/remote.ts";
import { present, type Some } from "../../../view/blocks.ts";
import { chosenIn, type Job, settingsOf } from "../assessment.ts";
import type { LabContext } from "../options.ts";
import { type Drawing, measureMenu, type Panel, type Part } from "../part.ts";
import { sealField } from "../split.ts";
import { compare, comparison, standingsOf } from "./comparison.ts";
import { editor, listFields } from "./editor.ts";
import { selection } from "./selection.ts";
import { sweep, sweptIn } from "./sweep.ts";

function tools(lab: LabContext, job: Job): Panel {
  const { search } = job.options;
  const model = chosenIn(job);
  const swept = sweptIn(job);
  const searches = present([
    { value: "none", label: "No search" },
    swept && { value: "sweep", label: "Sweep an option" },
    { value: "select", label: "Select features" },
  ]);
  const settings = settingsOf(job.analysis, model).map(({ name, option }) => ({ value: name, label: option.label }));
  const fields = [
    measureMenu(lab, job),
    ...listFields(lab, job),
    lab.field("search", { label: "Improve the chosen model", menu: true, choices: searches }),
    search === "sweep" &&
      swept &&
      lab.field("swept", { kind: "choice", menu: true, choices: settings, value: swept.name }),
    search === "select" && lab.field("method"),
    search === "select" && lab.field("by"),
    sealField(lab, job),
  ];
  const isWhole = (id: string): boolean =>
    id === "sealed" || (id === "search" && search === "none") || (id === "search" && search === "select");
  return {
    id: "tools",
    title: "What next",
    isPassing: true,
    blocks: [
      { fields: present(fields).map((field) => ({ ...field, half: field.id !== "measure" && !isWhole(field.id) })) },
    ],
  };
}

async function search(engine: Remote, job: Job, steps: Steps): Promise<Drawing> {
  const swept = sweptIn(job);
  if (job.options.search === "select") return selection(engine, job, steps);
  return job.options.search === "sweep" && swept
    ? sweep(engine, job, swept, `${chosenIn(job).name}: ${swept.option.label}`, steps)
    : () => [];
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
    return (now, lab) => arranged(now, comparison(now, standings, lab), found(now, lab), lab);
  },
};
