// What most labs of a learner work out: a fit to a Plane, its map, and its prediction at the probe.
import type { Numbers } from "../../core/lists.ts";
import type { Table } from "../../data/table.ts";
import type { Spec } from "../../engine/core.ts";
import type { Fit, Fitted, Prediction } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Data } from "../../lab/lab.ts";
import type { Point } from "../../plot/geometry.ts";
import { type Detail, detailFor, type ModelMap, mapOf } from "./plots/maps.ts";
import { type Plane, probePlace, probeRow } from "./plots/plane.ts";

export interface PlaneFit {
  plane: Plane;
  fit: Fit;
  map: ModelMap;
  probe: Point;
  /** The probe as a table of one row. */
  row: Table;
  probed: Prediction;
}

interface Drawing extends Detail {
  /** The part of the fit that is mapped, if not the whole. */
  mapped?(fit: Fit): Fitted;
}

export async function fitPlane(
  engine: Remote,
  { data, options }: { data: Data; options: { probe: Numbers | null } },
  plane: Plane,
  spec: Spec,
  { mapped, ...detail }: Drawing = {},
): Promise<PlaneFit> {
  const fit = await engine.fit(plane.table, spec);
  const probe = probePlace(plane, options.probe);
  const row = probeRow(plane, probe);
  const [map, probed] = await Promise.all([
    mapOf(engine, plane, mapped?.(fit) ?? fit, { ...detailFor(data), ...detail }),
    engine.predict(fit, row),
  ]);
  return { plane, fit, map, probe, row, probed };
}
