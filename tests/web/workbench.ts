// The workbench without a page.
import { noEdits } from "../../web/data/edits.ts";
import { ownSource } from "../../web/data/own.ts";
import { dataWith } from "../../web/lab/inputs.ts";
import { present } from "../../web/view/blocks.ts";
import { analysisOf } from "../../web/workbench/analysis.ts";
import { figuresOf, modelsOf } from "../../web/workbench/assessment.ts";
import { pinnable } from "../../web/workbench/options.ts";
import { drawingOf } from "../../web/workbench/parts.ts";
import { remote } from "./support.ts";

const defaults = Object.fromEntries(Object.entries(pinnable).map(([name, option]) => [name, option.default]));

export async function workOn(table, setup, chosen = {}) {
  const engine = remote();
  const data = await dataWith(engine, ownSource("Mine", table), { ...noEdits, setup });
  const jobWith = async (more) => {
    const options = { ...defaults, ...chosen, ...more };
    return { analysis: await analysisOf(engine, data, options), options };
  };
  const job = await jobWith({});
  const models = modelsOf(job.analysis, job.options);
  return {
    engine,
    job,
    models,
    figures: () => Promise.all(models.map((model) => figuresOf(engine, job, model))),
    async shown(more) {
      const own = await jobWith(more);
      return { job: own, panels: present((await drawingOf(engine, own, () => {}))(own)) };
    },
  };
}

export const modelsFrom = (...all) =>
  all.map(([learner, formula, options], i) => ({
    name: `Model ${i + 1}`,
    learner,
    formula,
    ...(options && { options }),
  }));
