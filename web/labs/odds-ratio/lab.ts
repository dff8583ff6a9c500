import { columnsHolding } from "../../lab/context.ts";
import { defineLab } from "../../lab/lab.ts";
import type { View } from "../../lab/view.ts";
import { questionFields } from "../kit/controls/binary-target.ts";
import { multiField } from "../kit/controls/fields.ts";
import { adjustedView } from "./adjusted-view.ts";
import { code } from "./code.ts";
import { compute, type Result } from "./compute.ts";
import { countsView, nameFields } from "./counts.ts";
import lesson from "./lesson.md";
import { modelView } from "./model-view.ts";
import { numericView } from "./numeric-view.ts";
import { dataFor, type LabContext, options, presets } from "./options.ts";
import { readings } from "./readings.ts";
import { tableView } from "./table-view.ts";
import * as words from "./words.ts";

function chooseView(lab: LabContext, view: LabContext["options"]["view"]): void {
  const offered: string[] = [...dataFor[view], "own"];
  const opensOn = dataFor[lab.options.view][0];
  // Data that the student chose is kept where it suits; each view's own example gives way to the next's.
  const isChosen = lab.data.source.name !== opensOn || lab.options.counts !== null;
  if (offered.includes(lab.data.source.name) && isChosen) lab.set({ view });
  else lab.useData({ name: dataFor[view][0] }, { view });
}

function viewOf(lab: LabContext, result: Result): View {
  if (result.view === "table") return tableView(lab, result);
  if (result.view === "counts") return countsView(lab, result);
  if (result.view === "model") return modelView(lab, result);
  return result.view === "adjusted" ? adjustedView(lab, result) : numericView(lab, result);
}

export const oddsRatio = defineLab({
  id: "odds-ratio",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: presets,
  own: (kinds) => {
    const { binaries, categories, measures } = kinds;
    const target = kinds.target ?? binaries.at(-1) ?? categories.at(-1) ?? measures.at(-1) ?? "";
    const others = (...lists: string[][]): string[] => [...new Set(lists.flat())].filter((name) => name !== target);
    const [group] = others(binaries, categories, measures);
    if (!group) return "two columns that vary";
    const stratum = others(categories).find((name) => name !== group) ?? "";
    return {
      target,
      group,
      stratum,
      feature: others(measures)[0] ?? "",
      features: others(measures.slice(0, 2), categories.slice(0, 1), [group]).slice(0, 3),
    };
  },
  compute,

  controls(lab, result) {
    const { view, target, features } = lab.options;
    const grouped = view === "table" || view === "adjusted";
    const numeric = result?.view === "numeric" ? result : undefined;
    // Typed counts belong to the pair of columns that they were typed over.
    const recounting: LabContext = {
      ...lab,
      set: (wanted) =>
        lab.set((now) => {
          const changes = typeof wanted === "function" ? wanted(now) : wanted;
          return {
            ...changes,
            counts: null,
            names: options.names.default,
            features: now.features.filter((name) => name !== changes.target),
          };
        }),
    };
    const names = view === "table" && result ? nameFields(lab, result) : [];
    const isTyped = lab.options.counts !== null;
    const event = questionFields(recounting, "target", "answer", result?.event);
    // Among features to switch on and off, the one that is missing must be in sight.
    const showsEvent = view === "model";
    return {
      main: [
        lab.field("view", { set: (next: string) => chooseView(lab, next as typeof view) }),
        lab.dataField(dataFor[view]),
        view === "adjusted" && lab.field("stratum", { half: false }),
        view === "numeric" &&
          lab.field("feature", {
            half: false,
            set: (feature: string) => lab.set({ feature, probe: null, units: null }),
          }),
        numeric && lab.field("probe", { half: true, value: numeric.stairs[0] ?? 0 }),
        numeric && lab.field("units", { half: true, value: numeric.units }),
        ...(showsEvent ? event : []),
        ...(isTyped ? names : []),
        view === "model" &&
          multiField(
            "features",
            options.features.label,
            columnsHolding(lab.data, "anything").filter((name) => name !== target),
            features,
            (chosen) => lab.set({ features: chosen }),
          ),
        grouped && lab.field("swapBaseline"),
        lab.field("swapEvent"),
      ],
      more: [
        ...(grouped ? questionFields(recounting, "group", "groupAnswer", result?.group) : []),
        ...(showsEvent ? [] : event),
        ...(isTyped ? [] : names),
      ],
    };
  },

  view: (lab, result) => ({ ...viewOf(lab, result), models: result.models }),
});
