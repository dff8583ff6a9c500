import { attempt, isFault } from "../../data/error.ts";
import { columnOf, isNumeric } from "../../data/table.ts";
import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { buttons } from "../../labs/kit/controls/fields.ts";
import { type Field, present, type Some } from "../../view/blocks.ts";
import { chosenIn, fittedOf, isTestOpen, type Job, learnerFor, settingsOf, specOf } from "../assessment.ts";
import { sweep } from "../models/sweep.ts";
import { type LabContext, type Options, options } from "../options.ts";
import { type Drawing, faultPanel, measureMenu, menu, modelMenu, type Panel, type Part } from "../part.ts";
import { sealField } from "../split.ts";
import { axesOf, boundary, dependence, importance } from "./effects.ts";
import { judgedIn, mistakes } from "./mistakes.ts";
import { kinOf, nested } from "./nested.ts";
import { residuals } from "./residuals.ts";

type Look = (engine: Remote, job: Job, steps: Steps) => Promise<Drawing>;

const still =
  (work: (engine: Remote, job: Job) => Promise<Some<Panel>>): Look =>
  async (engine, job, steps) => {
    steps(0, 1);
    const panels = await work(engine, job);
    return () => panels;
  };

const summary: Look = async (engine, job, steps) => {
  const model = chosenIn(job);
  const fitted = await fittedOf(engine, job, model);
  const { notes, noteKinds, status } = fitted.fit;
  const sections = await learnerFor(model).summary(engine, fitted);
  const setting = settingsOf(job.analysis, model).find(({ curve }) => curve);
  const curve = setting && (await sweep(engine, job, { setting, typed: "" }, setting.curve ?? "", steps));
  const remarks = notes.map((text, i) => ({
    notice: { tone: noteKinds[i] === status ? ("warn" as const) : ("info" as const), text },
  }));
  const panels = sections.map((section, i) =>
    i === 0
      ? {
          ...section,
          title: `${model.name}: ${section.title.replace(/^./, (first) => first.toLowerCase())}`,
          blocks: [...remarks, ...section.blocks],
        }
      : section,
  );
  return (now, lab) => [...panels.slice(0, 1), ...(curve?.(now, lab) ?? []), ...panels.slice(1)];
};

const looks: Record<Options["look"], Look> = {
  summary,
  anova: still(nested),
  residuals: still(residuals),
  mistakes,
  importance: still(importance),
  dependence: still(dependence),
  boundary: still(boundary),
};

const lookIn = ({ analysis, options: { look } }: Job): Options["look"] =>
  look === "mistakes" && analysis.classes.length === 0 ? "residuals" : look;

function ownControls(lab: LabContext, job: Job): Some<Field> {
  const { analysis } = job;
  const { columns, x, y } = axesOf(job);
  const axis = (key: "x" | "y", label: string, names: string[], value: string): Field | false =>
    names.length > 0 && menu(key, label, names, value, (name) => lab.set({ [key]: name }));
  switch (lookIn(job)) {
    case "anova": {
      const tick = (i: number) => (isIn: boolean) =>
        lab.set(({ untested }) => ({ untested: [...untested.filter((each) => each !== i), ...(isIn ? [] : [i])] }));
      const ticks = kinOf(job).map(([i, { name }]) => ({
        label: name,
        value: !job.options.untested.includes(i),
        set: tick(i),
      }));
      return [ticks.length > 1 && { id: "untested", label: "Models to test against each other", kind: "ticks", ticks }];
    }
    case "mistakes": {
      const field = lab.field("judged", { value: judgedIn(job) });
      return [
        field.kind === "choice" && {
          ...field,
          choices: field.choices.filter(({ value }) => value !== "test" || isTestOpen(job)),
        },
        analysis.classes.length === 2 &&
          !learnerFor(chosenIn(job)).givesMargins &&
          lab.field("threshold", { value: job.options.threshold ?? 0.5 }),
        sealField(lab, job, { judged: "test" }),
      ];
    }
    case "importance":
      return [measureMenu(lab, job)];
    case "dependence":
      return [axis("x", "On", columns, x)];
    case "boundary":
      return [
        axis("x", "Across", columns, x),
        axis(
          "y",
          "Up",
          columns.filter((name) => name !== x),
          y,
        ),
      ];
    default:
      return [];
  }
}

function linksFor(lab: LabContext, job: Job): Field | false {
  const { target = "", classes, train } = job.analysis;
  const features = axesOf(job).columns;
  const numbers = features.filter((name) => isNumeric(columnOf(train.table, name)));
  const links = lab.linksFor({ spec: specOf(job, chosenIn(job)), target, classes: classes.length, features, numbers });
  return links.length > 0 && { ...buttons("links", links, "See how it works, on a few of its features"), small: true };
}

export const inspect: Part = {
  tryThis: "Open one model up: what it has learned, and where it goes wrong.",

  controls(lab, job) {
    const { control } = options.look;
    const choices =
      control.kind === "choice"
        ? control.choices.filter(({ value }) => value !== "mistakes" || job.analysis.classes.length > 0)
        : [];
    return present([
      modelMenu(lab, job),
      lab.field("look", { value: lookIn(job), choices }),
      ...ownControls(lab, job),
      linksFor(lab, job),
    ]);
  },

  async study(engine, job, steps) {
    const drawing = await attempt(looks[lookIn(job)](engine, job, steps));
    return isFault(drawing) ? () => [faultPanel("look", chosenIn(job).name, drawing)] : drawing;
  },
};
