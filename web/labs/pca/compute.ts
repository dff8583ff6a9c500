import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { ChalklineError, unlessRefused } from "../../data/error.ts";
import { columnOf, gather, numbersOf, pick, type Table, takeRows } from "../../data/table.ts";
import type { AlongLine, Pca } from "../../engine/core.ts";
import { formulaOf, rName } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import { featuresIn, withoutTarget } from "../kit/controls/many-columns.ts";
import { thetaOf } from "../kit/fits.ts";
import { digitsData, pixelNames } from "../kit/plots/digits.ts";
import { requireDifferent } from "../kit/plots/points.ts";
import type { LabInputs } from "./options.ts";

export interface Result {
  table: Table;
  standardize: boolean;
  pca: Pca;
  line?: AlongLine & {
    /** Of x₂ on x₁. */
    regression: Float64Array | undefined;
    /** What a length of 1 is in each column, which holds still during a drag. */
    units: Float64Array;
  };
  /** Rows of the table, and the same as the components that are kept have them. */
  rebuilt?: { rows: Int32Array; columns: Float64Array[]; k: number };
  /** For each of the first components, the share of its variance that goes with the column that is compared. */
  links?: number[];
}

export const loadingsOf = ({ loadings, columns: { length } }: Pca, k: number): Float64Array =>
  loadings.subarray(k * length, (k + 1) * length);
export const scoresOf = ({ scores, rows: { length } }: Pca, k: number): Float64Array =>
  scores.subarray(k * length, (k + 1) * length);

/** The first component's, in degrees from −90 to 90. */
export const bestAngle = (pca: Pca): number => (Math.atan(at(pca.loadings, 1) / at(pca.loadings, 0)) * 180) / Math.PI;

const picturesShown = 6;

function columnsOf(inputs: LabInputs): string[] {
  const { x, y, z, without, labels } = inputs.options;
  const view = inputs.options.view;
  if (view === "digits") return pixelNames;
  if (view === "cloud" && !z)
    throw new ChalklineError("option", "This view needs three columns of numbers. Choose other data.");
  const columns = { line: [x, y], cloud: [x, y, z], many: featuresIn(inputs.data, labels, ...without) }[view];
  requireDifferent(...columns);
  if (columns.length < 2)
    throw new ChalklineError("option", "Principal components need two columns at least. Tick more.");
  return columns;
}

async function linksTo(engine: Remote, { data, options: { labels } }: LabInputs, pca: Pca): Promise<number[]> {
  const compared = takeRows({ columns: [columnOf(data.table, labels)] }, pca.rows).columns;
  const name = `${labels} score`;
  const fits = range(Math.min(pca.sd.length, 6)).map((k) =>
    unlessRefused(
      engine.fit(
        { columns: [...compared, { name, values: scoresOf(pca, k).slice() }] },
        { model: "linear", formula: `${rName(name)} ~ ${rName(labels)}` },
      ),
    ),
  );
  // A component with no variance is only rounding.
  return (await Promise.all(fits)).map((fit, k) =>
    at(pca.shares, k) > 1e-20 ? (fit?.metrics.r2 ?? Number.NaN) : Number.NaN,
  );
}

export async function compute(engine: Remote, given: LabInputs): Promise<Result> {
  const inputs = given.options.view === "digits" ? { ...given, data: await digitsData(engine) } : given;
  const { data, options } = inputs;
  const [view, columns] = [inputs.options.view, columnsOf(inputs)];
  const [table, standardize] = [pick(data.table, ...columns), options.standardize && view !== "digits"];
  const how = { formula: withoutTarget(columns), standardize };
  const pca = await engine.pca(table, how);
  const base = { table, standardize, pca };
  if (view === "many") return { ...base, ...(options.labels && { links: await linksTo(engine, inputs, pca) }) };
  if (view === "line") {
    const [line, fit, resting] = await Promise.all([
      engine.projectOnLine(table, how, options.angle),
      options.regression
        ? unlessRefused(engine.fit(table, { model: "linear", formula: formulaOf(options.y, options.x) }))
        : undefined,
      unlessRefused(engine.pca(pick(data.atRest, ...columns), how)),
    ]);
    return {
      ...base,
      line: {
        ...line,
        regression: fit?.status === "ok" ? thetaOf(fit) : undefined,
        units: (resting ?? pca).scaling.spread,
      },
    };
  }
  const rows = view === "cloud" ? pca.rows : pca.rows.slice(options.first - 1, options.first - 1 + picturesShown);
  const k = Math.min(view === "cloud" ? options.kept : options.k, pca.sd.length);
  const values = columns.map((name) => gather(numbersOf(table, name), rows));
  return { ...base, rebuilt: { rows, k, columns: await engine.rebuildRows(values, pca.scaling, pca.loadings, k) } };
}
