// Pinned tables and figures, each worked out again from the work as it was when it was pinned.
import { at } from "../core/lists.ts";
import type { Steps } from "../engine/host.ts";
import type { Remote } from "../engine/remote.ts";
import { dataWith } from "../lab/inputs.ts";
import { differ } from "../scene/scene.ts";
import {
  type Block,
  type Button,
  type Field,
  type Printable,
  present,
  type Section,
  type Some,
} from "../view/blocks.ts";
import { analysisOf } from "./analysis.ts";
import { chosenIn, type Job, learnerFor, settingsText } from "./assessment.ts";
import { fillings } from "./gaps.ts";
import { isOfAllModels } from "./models/comparison.ts";
import { type LabContext, mostPins, type Options, type Pin, pinnable } from "./options.ts";
import { faultPanel, type Panel } from "./part.ts";
import { drawingOf } from "./parts.ts";
import { type DrawnPanels, plansOf } from "./script/plan.ts";
import { workScript } from "./script/work.ts";
import { openings } from "./split.ts";

export type Pinned = Omit<Pin, "words">;

const defaults = Object.fromEntries(
  Object.entries(pinnable).map(([name, option]) => [name, option.default]),
) as Options;

export const pinnableOf = (options: Options): Options =>
  Object.fromEntries(Object.keys(pinnable).map((name) => [name, options[name as keyof Options]])) as Options;

export function pinButton(lab: LabContext, { analysis, options }: Job, { id, title }: Panel): Button {
  const changed = Object.entries(pinnableOf(options)).filter(([name, value]) =>
    differ(value, defaults[name as keyof Options]),
  );
  const pinned: Pinned = { panel: id, options: Object.fromEntries(changed), setup: analysis.data.setup ?? {} };
  const isThis = ({ panel, options: own, setup }: Pin): boolean => !differ({ panel, options: own, setup }, pinned);
  const isPinned = lab.options.pins.some(isThis);
  return {
    label: isPinned ? "Pinned" : "Pin",
    name: `${isPinned ? "Pinned" : "Pin"}: ${title}`,
    disabled: isPinned || lab.options.pins.length >= mostPins,
    press: () => lab.set(({ pins }) => ({ pins: pins.some(isThis) ? pins : [...pins, { ...pinned, words: "" }] })),
  };
}

export async function shownBy(engine: Remote, { analysis }: Job, pins: Pinned[], steps: Steps): Promise<DrawnPanels[]> {
  const all: DrawnPanels[] = [];
  for (const [i, { panel, options: own, setup }] of pins.entries()) {
    const now = analysis.data;
    const data = differ(setup, now.setup ?? {})
      ? await analysis.figures.answer(["data", setup], () => dataWith(engine, now.source, { ...now.edits, setup }))
      : now;
    const options = { ...defaults, ...own } as Options;
    const job = { analysis: await analysisOf(engine, data, options), options };
    const drawing = await drawingOf(engine, job, (share, next = share) =>
      steps((i + share) / pins.length, (i + next) / pins.length),
    );
    const panels = present(drawing(job));
    const found =
      panels.find(({ id }) => id === panel) ??
      panels.find(({ isTransient }) => isTransient) ??
      faultPanel(panel, "A pin", { fault: "The rows have been edited, and this is no longer there to show." });
    all.push({ job, panels: [found] });
  }
  return all;
}

export const scriptOf = async (
  engine: Remote,
  language: "r" | "python",
  shown: DrawnPanels[],
  isWhole = true,
): Promise<string> => workScript(engine, language, await plansOf(engine, shown, isWhole), isWhole);

/** The pins' work or, with none, that of all the models. */
export const reportScript = (
  engine: Remote,
  language: "r" | "python",
  job: Job,
  shown: DrawnPanels[],
): Promise<string> =>
  scriptOf(
    engine,
    language,
    shown.length > 0 ? shown : [{ job: { ...job, options: { ...job.options, part: "report" } }, panels: [] }],
  );

function provenance({ analysis: { data, train, test, kept }, options }: Job): string {
  const rows = test
    ? `${train.positions.length} training rows`
    : `${(options.part === "table" ? kept : train).positions.length} rows`;
  return `${data.title}: ${rows}${options.filter.trim() ? `, where ${options.filter}` : ""}${test && options.split === "condition" ? `, those with ${options.condition}` : ""}.`;
}

/** What the model was, for a panel that names only one. */
function modelText(job: Job, { id }: Panel): string | false {
  const { analysis, options } = job;
  if (!["models", "inspect", "predict"].includes(options.part) || analysis.obstacle || isOfAllModels(id)) return false;
  const model = chosenIn(job);
  const details = [
    model.name.startsWith(learnerFor(model).title) ? "" : learnerFor(model).title,
    model.formula === "." ? "" : `~ ${model.formula}`,
    settingsText(analysis, model),
  ];
  return details.some(Boolean) && `${model.name}: ${details.filter(Boolean).join("; ")}.`;
}

function sectionFor({ job, panels }: DrawnPanels, i: number, words: Block | false): Section {
  const { title, blocks } = at(panels, 0);
  const own = blocks.map((block) =>
    block && "plots" in block
      ? { plots: block.plots.map((plot) => ({ ...plot, id: `pin${i}-${plot.id}` })), tall: !!block.tall }
      : block,
  );
  return {
    id: `pin${i}`,
    title: `${i + 1}. ${title}`,
    wide: true,
    blocks: [
      ...own,
      {
        aside: present([
          modelText(job, at(panels, 0)),
          provenance(job),
          job.options.gaps !== "drop" && fillings[job.options.gaps],
        ]).join(" "),
      },
      words,
    ],
  };
}

export function reportSections(lab: LabContext, shown: DrawnPanels[]): Some<Section> {
  const { pins } = lab.options;
  if (pins.length === 0)
    return [
      {
        id: "empty",
        title: "Nothing is pinned yet",
        wide: true,
        blocks: [
          {
            text: "Press Pin beside any table or figure, and it will stand here as it was then, with room for your words.",
          },
        ],
      },
    ];
  return shown.slice(0, pins.length).map((each, i) => {
    const edit = (update: (now: Pin[]) => Pin[]): void =>
      lab.set((now) => ({ pins: now.pins[i] ? update(now.pins) : now.pins }));
    const words: Field = {
      id: `words${i}`,
      label: `Your words on ${i + 1}`,
      kind: "text",
      long: "prose",
      isLive: true,
      value: pins[i]?.words ?? "",
      set: (text) => edit((now) => now.with(i, { ...at(now, i), words: text })),
    };
    const tools = [
      i > 0 && {
        label: "Move up",
        name: `Move up ${i + 1}`,
        press: () => edit((now) => now.with(i, at(now, i - 1)).with(i - 1, at(now, i))),
      },
      { label: "Unpin", name: `Unpin ${i + 1}`, press: () => edit((now) => now.toSpliced(i, 1)) },
    ];
    return { ...sectionFor(each, i, { fields: [words] }), tools };
  });
}

export function reportControls(lab: LabContext, job: Job): Some<Field> {
  const language = lab.options.language === "python" ? "python" : "r";
  const page = async (engine: Remote): Promise<Printable> => {
    const { pins, heading, opened } = lab.options;
    const shown = await shownBy(engine, job, pins, () => {});
    const hasTest = [job, ...shown.map((each) => each.job)].some(({ analysis }) => analysis.test);
    return {
      title: heading || job.analysis.data.title,
      sections: [
        ...shown.map((each, i) => sectionFor(each, i, !!pins[i]?.words && { text: pins[i].words })),
        {
          id: "source",
          title: "The data",
          blocks: [
            { text: job.analysis.data.credit },
            hasTest && { text: `Some rows were kept back to test on. ${openings(opened)}` },
          ],
        },
        {
          id: "script",
          title: `The same in ${language === "r" ? "R" : "Python"}`,
          blocks: [{ code: await reportScript(engine, language, job, shown) }],
        },
      ],
    };
  };
  const file = language === "r" ? "chalkline.R" : "chalkline.py";
  return [
    lab.field("heading", { isLive: true, example: job.analysis.data.title }),
    lab.field("language", {
      label: "With a script in",
      value: language,
      choices: [
        { value: "r", label: "R" },
        { value: "python", label: "Python" },
      ],
    }),
    { id: "page", label: "Save the report", kind: "save", primary: true, file: "report.html", contents: page },
    {
      id: "script",
      label: "Save the script alone",
      kind: "save",
      file,
      contents: async (engine) =>
        reportScript(engine, language, job, await shownBy(engine, job, lab.options.pins, () => {})),
    },
  ];
}
