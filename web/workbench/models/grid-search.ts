// Two options of the chosen model at each pair of their values, on the same folds.
import { asCode } from "../../code/values.ts";
import { at } from "../../core/lists.ts";
import { attempt, ChalklineError, isFault } from "../../data/error.ts";
import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { buttons } from "../../labs/kit/controls/fields.ts";
import type { Cell, TextTable } from "../../view/blocks.ts";
import { chosenIn, type Job, metricOf, shortLabel, valueLabel, withOption } from "../assessment.ts";
import { bestOf, measurementText, valueText } from "../measures.ts";
import { metricName } from "../options.ts";
import { type Drawing, faultPanel, type PanelCode } from "../part.ts";
import { changeModel } from "./editor.ts";
import { noTrials, type Trial, trialsOf } from "./sweep.ts";
import { type Swept, type Value, valuesOf } from "./swept.ts";

const mostPairs = 200;

interface Grid {
  down: Value[];
  across: Value[];
  trials: (Trial & { other: Value })[];
}

async function gridOf(engine: Remote, job: Job, first: Swept, second: Swept, steps: Steps): Promise<Grid> {
  const [down, across] = [await valuesOf(engine, job, first), await valuesOf(engine, job, second)];
  if (down.length * across.length > mostPairs)
    throw new ChalklineError("limit", `A sweep tries up to ${mostPairs} pairs of values. Type fewer values.`);
  const trials: Grid["trials"] = [];
  for (const [j, other] of across.entries()) {
    const part: Steps = (share, next = share) => steps((j + share) / across.length, (j + next) / across.length);
    const own = await trialsOf(engine, job, first, part, withOption(chosenIn(job), second.setting.name, other));
    trials.push(...own.map((trial) => ({ ...trial, other })));
  }
  return { down, across, trials };
}

function codeFor(
  { down, across }: Grid,
  { setting: { argument: a } }: Swept,
  { setting: { argument: b } }: Swept,
): PanelCode | undefined {
  return a && b
    ? { part: "grid", values: { down: down.map(Number), across: across.map(Number), a: asCode(a), b: asCode(b) } }
    : undefined;
}

export async function gridSearch(
  engine: Remote,
  job: Job,
  first: Swept,
  second: Swept,
  title: string,
  steps: Steps,
): Promise<Drawing> {
  const grid = await attempt(gridOf(engine, job, first, second, steps));
  if (isFault(grid) || grid.trials.length === 0)
    return () => [faultPanel("sweep", title, isFault(grid) ? grid : noTrials)];
  const [metric, { down, across, trials }, [a, b]] = [metricOf(job), grid, [first.setting, second.setting]];
  const best = at(
    trials,
    bestOf(
      metric,
      trials.map(({ validated }) => validated),
    ),
  );
  const cell = (value: Value, other: Value): Cell => {
    const trial = trials.find((each) => each.value === value && each.other === other);
    const text = valueText(metric, trial?.validated);
    return trial === best ? { strong: `★ ${text}` } : text;
  };
  const table: TextTable = {
    caption: title,
    head: [shortLabel(a), ...across.map((other) => valueLabel(b, other))],
    rows: down.map((value) => ({ cells: [valueLabel(a, value), ...across.map((other) => cell(value, other))] })),
  };
  const pair = `${shortLabel(a)} = ${valueLabel(a, best.value)} and ${shortLabel(b)} = ${valueLabel(b, best.other)}`;
  const score = measurementText(metric, { value: best.validated, standardError: best.standardError });
  const code = codeFor(grid, first, second);
  return (_, lab) => {
    const take = (): unknown =>
      lab &&
      changeModel(lab, job, (model) => ({
        ...withOption(withOption(model, a.name, best.value), b.name, best.other),
        searched: true,
      }));
    return [
      {
        id: "sweep",
        title,
        wide: across.length > 4,
        ...(code && { code }),
        blocks: [
          { aside: `${metricName(metric)}, cross-validated. Each column is one value of “${shortLabel(b)}”.` },
          { table },
          { text: `No pair that was tried predicts “${job.analysis.target}” better than ${pair}, with ${score}.` },
          lab && { fields: [buttons("take", [{ label: "Take the best pair", press: take }])] },
        ],
      },
    ];
  };
}
