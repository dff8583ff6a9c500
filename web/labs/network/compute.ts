import { maxIndex } from "d3-array";
import { at } from "../../core/lists.ts";
import { type Table, tableOf, takeRows } from "../../data/table.ts";
import type { RowPass } from "../../engine/core.ts";
import type { Prediction } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { kept } from "../../plot/kept.ts";
import { along } from "../../plot/span.ts";
import { digitsData } from "../kit/plots/digits.ts";
import { type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Reading, readDigit } from "./drawn-digit.ts";
import type { LabInputs } from "./options.ts";
import { type Space, spaceOf } from "./space.ts";
import { type Trained, trained } from "./trained.ts";

export interface Result extends Trained {
  /** Over the plane: each unit's output, and the network's answers. The digits have none. */
  pictures?: { units: Float64Array[]; answers: Prediction };
  map?: ModelMap;
  pass?: RowPass & { row: number };
  space?: Space | undefined;
  reading?: Reading;
}

/** A picture has this many cells each way. */
export const side = 25;

/** From the top left. It is kept with the run, so that the engine knows it again. */
function gridOver({ plane: { features: columns, across, up }, run }: Trained): Table {
  const [x, y] = [across.axis.domain, up.axis.domain];
  const values = (of: (cell: number) => number): Float64Array =>
    new Float64Array(side * side).map((_, cell) => of(cell));
  return kept(run, `grid ${x} ${y}`, () => {
    const both = [
      values((cell) => along(x, (cell % side) / (side - 1))),
      values((cell) => along(y, 1 - Math.floor(cell / side) / (side - 1))),
    ];
    return tableOf(...columns.map((name, j): [string, Float64Array] => [name, at(both, j)]));
  });
}

export async function compute(engine: Remote, given: LabInputs): Promise<Result> {
  const inputs =
    given.options.view === "digits"
      ? { data: await digitsData(engine), options: { ...given.options, epoch: given.options.digitEpoch, start: null } }
      : given;
  const { data, options } = inputs;
  const [view, base] = [inputs.options.view, await trained(engine, inputs)];
  const { plane, fit, run, task, weight } = base;
  if (view === "digits") return { ...base, reading: await readDigit(engine, fit, options.strokes) };
  const row = options.row === null ? maxIndex(fit.cases.error, Math.abs) : Math.min(options.row, task.train.length) - 1;
  const grid = gridOver(base);
  const [units, answers, map, pass] = await Promise.all([
    engine.unitValues(grid, fit.predictor),
    engine.predict(fit, grid),
    mapOf(engine, plane, fit, { small: true, rough: !!data.isPreview }),
    engine.passOfRow(takeRows(run.rows, [row]), fit.predictor, weight),
  ]);
  return {
    ...base,
    pictures: { units, answers },
    map,
    pass: { ...pass, row: at(task.train, row) },
    space: view === "inside" ? await spaceOf(engine, base, units) : undefined,
  };
}
