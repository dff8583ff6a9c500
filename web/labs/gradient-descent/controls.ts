import type { Controls } from "../../lab/view.ts";
import { figure } from "../../text/numbers.ts";
import type { Field, Some } from "../../view/blocks.ts";
import { questionFields } from "../kit/controls/binary-target.ts";
import { buttons, sampleFields, thetaFields } from "../kit/controls/fields.ts";
import { columnTicks } from "../kit/controls/many-columns.ts";
import { questions } from "../kit/controls/presets.ts";
import { rowOf } from "../kit/fits.ts";
import type { Result } from "./compute.ts";
import { type LabContext, type RunnerId, runners, usesData } from "./options.ts";
import { featuresOf, offeredIn, type Race } from "./race.ts";

type Options = LabContext["options"];

export const logData = Object.keys(questions) as (keyof typeof questions)[];

/** A start and a step size belong to one loss in one set of coordinates. */
const afresh = { start: null, rate: null, raceRate: null, adamRate: null };

function chooseLoss(lab: LabContext, loss: Options["loss"]): void {
  const changes = { loss, ...afresh };
  if (loss === "log" && lab.data.source.name !== "own" && !(lab.data.source.name in questions))
    lab.useData({ name: "auto" }, changes);
  else lab.set(changes);
}

function rateFields(lab: LabContext, { geometry, rate }: Result): Field[] {
  const limit = geometry.stabilityLimit;
  const labels = { small: "Too small", good: "Good", overshooting: "Overshooting", diverging: "Diverging" };
  const paces = Object.keys(labels) as Options["pace"][];
  const power = Math.log10(limit);
  return [
    lab.field("rate", {
      value: lab.options.rate ?? rate,
      min: 10 ** Math.floor(power - 3),
      max: 10 ** (Math.ceil(2 * power + 1) / 2),
      mark: { at: limit, label: `too large past ${figure(limit, 3)}` },
    }),
    buttons(
      "pace",
      paces.map((pace) => ({
        label: labels[pace],
        down: lab.options.rate === null && lab.options.pace === pace,
        press: () => lab.set({ pace, rate: null }),
      })),
    ),
  ];
}

function viewField(lab: LabContext): Field | undefined {
  const { loss, view } = lab.options;
  if (loss === "two-valleys") return undefined;
  const set = (next: Options["view"]): void => lab.set({ view: next, ...([view, next].includes("slope") && afresh) });
  const field = lab.field("view", { set });
  if (usesData(lab) || field.kind !== "choice") return field;
  return { ...field, choices: field.choices.slice(0, 2), value: view === "slope" ? "contours" : view };
}

function columnFields(lab: LabContext, result: Result | undefined): Some<Field> {
  const column = (name: "x" | "y" | "feature", half = true): Field =>
    lab.field(name, { half, set: (value: string) => lab.set({ [name]: value, ...afresh }) });
  if (lab.options.loss === "squared") return [column("x"), column("y")];
  return lab.options.loss === "log"
    ? [column("feature", false), ...questionFields(lab, "target", "answer", result?.question)]
    : [];
}

function raceFields(lab: LabContext, race: Race | undefined): Some<Field> {
  const rate = (name: "raceRate" | "adamRate", value: number, usual: number): Field => {
    const power = Math.round(Math.log10(usual));
    return lab.field(name, { value: lab.options[name] ?? value, min: 10 ** (power - 3), max: 10 ** (power + 1) });
  };
  const offered = (Object.keys(runners) as RunnerId[]).filter(
    (id) => usesData(lab) || (id !== "stochastic" && id !== "batch"),
  );
  const entries = offered.map((id) => ({
    label: runners[id],
    down: lab.options.racing.includes(id),
    press: () =>
      lab.set(({ racing }) =>
        racing.includes(id) ? { racing: racing.filter((each) => each !== id) } : { racing: [...racing, id] },
      ),
  }));
  return [
    { ...buttons("racing", entries, "In the race"), small: true },
    race &&
      lab.field("followed", {
        value: race.followed.id,
        choices: race.all.map(({ id }) => ({ value: id, label: runners[id] })),
      }),
    race && rate("raceRate", race.rates[0], race.geometry.stabilityLimit),
    race && rate("adamRate", race.rates[1], race.usualAdamRate),
  ];
}

export function controls(lab: LabContext, result: Result | undefined): Controls {
  const { part, loss } = lab.options;
  const [hasData, isMany] = [usesData(lab), part === "many" && usesData(lab)];
  // A student who wants to predict a yes or no does not expect to see another column fitted.
  const isOfClass =
    loss === "squared" && lab.data.setup?.target === lab.options.target && lab.options.target !== lab.options.y;
  const show = (to: Options["part"]): void =>
    lab.set(({ step }) => ({
      part: to,
      ...(to !== "steps" && step === 2 && { step: 40 }),
      ...([part, to].includes("many") && { raceRate: null, adamRate: null }),
      ...(to !== "steps" && isOfClass && { loss: "log", ...afresh }),
      ...(to === "many" && !hasData && { loss: "squared", ...afresh }),
    }));
  const [lossField, data] = [
    lab.field("loss", { set: (to: string) => chooseLoss(lab, to as Options["loss"]) }),
    hasData && lab.dataField(loss === "log" ? logData : undefined),
  ];
  const standardize =
    hasData &&
    lab.field("standardize", {
      ...(isMany && { label: "Standardise the features" }),
      // A step size that was chosen stays, so that it can be seen to fail in the other units.
      set: (to: boolean) => lab.set(({ rate }) => ({ standardize: to, ...afresh, rate })),
    });
  const starts =
    result && !isMany
      ? thetaFields(
          lab,
          rowOf(result.run.path.theta, 0),
          ({ start }) => start,
          (start) => ({ start }),
          { label: "Start ", first: result.first },
        )
      : [];
  const more = [
    ...columnFields(lab, result),
    ...starts,
    lab.field("steps", { kind: "number" }),
    ...(hasData ? sampleFields(lab) : []),
  ];
  const tabs = lab.field("part", { set: show });
  if (part === "steps")
    return {
      tabs,
      main: [lossField, viewField(lab), ...(result ? rateFields(lab, result) : []), standardize, data],
      more,
    };
  const features = columnTicks("features", "Features", offeredIn(lab), featuresOf(lab), (how) =>
    lab.set((now) => ({ features: how(featuresOf({ ...lab, options: now })), raceRate: null, adamRate: null })),
  );
  const [racing, followed, rate, adamRate] = raceFields(lab, result?.race);
  return {
    tabs,
    main: [isMany ? features : lossField, racing, followed, rate, standardize, data],
    more: [
      isMany && lossField,
      adamRate,
      hasData && lab.field("batch"),
      hasData && lab.field("byRows"),
      hasData && lab.field("shuffle", { kind: "number" }),
      ...more,
    ],
  };
}
