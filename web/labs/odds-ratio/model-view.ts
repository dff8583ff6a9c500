import { at } from "../../core/lists.ts";
import type { View } from "../../lab/view.ts";
import { coefficientTable } from "../../learners/glm/summary.ts";
import { figure } from "../../text/numbers.ts";
import { tex } from "../../text/rich.ts";
import { notesOn, thetaOf } from "../kit/fits.ts";
import { faithfully, linearForm, sizeOf, slackInLogOdds } from "../kit/formulas/linear-form.ts";
import { intervalPlot } from "../kit/plots/interval-plot.ts";
import type { ModelResult } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

const mostShown = 14;

export function modelView({ data }: LabContext, { fit, effects, outcomes, baselines, columns }: ModelResult): View {
  const finite = fit.status !== "separated";
  const estimates = columns.slice(0, mostShown - 1).map(({ name }, k) => ({
    name,
    value: finite ? at(effects, k + 1).ratio : undefined,
    interval: at(effects, k + 1).interval,
    ink: "accent" as const,
    term: `theta${k + 1}`,
  }));
  const rows = estimates.map(({ name, value, interval, term }, k) => {
    const text = (ratio: number | undefined): string => figure(ratio, words.digitsOf(at(effects, k + 1)));
    return { term, cells: [name, text(value), interval ? `${text(interval.lower)} to ${text(interval.upper)}` : "–"] };
  });
  const sizes = [1, ...columns.map(({ feature }) => sizeOf(data, feature))];
  const more = fit.coefficients.length > mostShown ? [tex`{}+ \cdots`] : [];
  return {
    tryThis: words.tryModel,
    stage: [
      intervalPlot("Odds ratios", `odds of ${outcomes[1]}, multiplied by (log scale)`, estimates, { ratios: true }),
      {
        id: "ratios",
        title: "Each with the others held fixed",
        blocks: [{ table: { caption: "Odds ratios", head: ["Term", "Ratio", "95 %"], rows } }],
      },
    ],
    formula: [
      [
        tex`\operatorname{logit}\Pr(${at(outcomes, 1)}) ={}`,
        ...linearForm(
          thetaOf(fit).slice(0, mostShown),
          columns.slice(0, mostShown - 1).map(({ feature, name }) => (name === feature ? name : `[${name}]`)),
          undefined,
          faithfully(thetaOf(fit), sizes, slackInLogOdds),
        ),
        ...more,
      ],
    ],
    notices: [notesOn(fit), { tone: "info", text: words.readingRatios(outcomes, baselines) }],
    sections: [{ id: "fit", title: "The model", wide: true, blocks: [{ table: coefficientTable(fit) }] }],
    dropped: fit.dropped,
  };
}
