import type { Table } from "../../data/table.ts";
import type { Part } from "../../engine/core.ts";
import type { Prediction } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Point } from "../../plot/geometry.ts";
import { fitPlane, type PlaneFit } from "../kit/plane-fit.ts";
import { type MapAxes, type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Plane, planeOf, probePlace, probeRow } from "../kit/plots/plane.ts";
import type { LabInputs } from "./options.ts";

export type Method = "one-vs-all" | "one-vs-one" | "softmax";

export interface Scheme extends PlaneFit {
  method: Method;
}

export interface Result {
  plane: Plane;
  probe: Point;
  schemes: Scheme[];
}

/** Every pair of eight classes. */
export const mostParts = 28;

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const plane = planeOf(data, { ...options, asClasses: true });
  const schemeOf = async (method: Method): Promise<Scheme> => ({
    method,
    ...(await fitPlane(
      engine,
      inputs,
      plane,
      { model: "logistic", formula: plane.formula, multiclass: method },
      { small: true },
    )),
  });
  const methods: Method[] = ["one-vs-all", "one-vs-one", ...(options.softmax ? ["softmax" as const] : [])];
  return { plane, probe: probePlace(plane, options.probe), schemes: await Promise.all(methods.map(schemeOf)) };
}

export interface SlowRequest {
  axes: MapAxes;
  row: Table;
  /** The binary classifiers of each scheme. */
  parts: Part[][];
}

export type SlowAnswer = { part: Part; map: ModelMap; probed: Prediction }[][];

export const slowRequestOf = ({ plane, probe, schemes }: Result): SlowRequest => ({
  axes: { features: plane.features, across: { axis: plane.across.axis }, up: { axis: plane.up.axis } },
  row: probeRow(plane, probe),
  parts: schemes.slice(0, 2).map(({ fit }) => fit.parts.slice(0, mostParts)),
});

export function drawParts(engine: Remote, { axes, row, parts }: SlowRequest): Promise<SlowAnswer> {
  const draw = async (part: Part): Promise<SlowAnswer[0][0]> => ({
    part,
    map: await mapOf(engine, axes, part, { small: true }),
    probed: await engine.predict(part, row),
  });
  return Promise.all(parts.map((scheme) => Promise.all(scheme.map(draw))));
}
