import type { Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import type { Result } from "./compute.ts";
import { type options, runners } from "./options.ts";
import { type Race, type Runner, rowsRead, stepsToArrive } from "./race.ts";

type From = { result: Result };

const pathOf = ({ run, first }: Result, what: "theta" | "gradient", j: number): Float64Array | undefined =>
  run.path[what][j - first];

export const readings: Readings<typeof options, Result> = {
  steps: ["Steps that the run takes", ({ result }) => result.run.steps],
  converged: ["It converges", ({ result }) => result.run.stop === "converged"],
  diverged: ["It diverges", ({ result: { run } }) => run.stop === "diverged" || run.stop === "unstable"],
  rate: ["Step size α", ({ result }) => result.rate],
  limit: ["Stability limit 2 / λmax", ({ result }) => result.geometry.stabilityLimit],
  condition: ["λmax / λmin", ({ result }) => result.geometry.condition],
  n: ["Rows", ({ result }) => result.curves?.now.n],
  loss: ["Loss at this step", ({ result }) => result.run.path.loss[result.step]],
  final_loss: ["Loss at the end", ({ result }) => result.run.path.loss.at(-1)],
  best_loss: ["Least loss", ({ result }) => result.geometry.minima[0]?.loss],
  ...Object.fromEntries(
    Object.entries(runners).flatMap(([id, name]) => {
      const arrival = (
        { result: { race } }: From,
        count: (race: Race, runner: Runner, steps: number) => number,
      ): number | undefined => {
        const runner = race?.all.find((each) => each.id === id);
        const steps = race && runner && stepsToArrive(race, runner);
        return race && runner && steps !== undefined ? count(race, runner, steps) : undefined;
      };
      return [
        [
          `${id}_steps`,
          [`${name}: steps to get 99 % of the way down`, (from: From) => arrival(from, (_, __, steps) => steps)],
        ],
        [`${id}_rows`, [`${name}: rows read by then`, (from: From) => arrival(from, rowsRead)]],
      ];
    }),
  ),
  ...numbered("start#", "θ# at the start", [0, 1], ({ result }: From, j) => pathOf(result, "theta", j)?.[0]),
  ...numbered("theta#", "θ# at this step", [0, 1], ({ result }: From, j) => pathOf(result, "theta", j)?.[result.step]),
  ...numbered(
    "gradient#",
    "∂J/∂θ# at this step",
    [0, 1],
    ({ result }: From, j) => pathOf(result, "gradient", j)?.[result.step],
  ),
  ...numbered(
    "next_theta#",
    "θ# at the next step",
    [0, 1],
    ({ result }: From, j) => pathOf(result, "theta", j)?.[result.step + 1],
  ),
  ...numbered(
    "best_theta#",
    "θ# at the least loss",
    [0, 1],
    ({ result }: From, j) => result.geometry.minima[0]?.theta[j - result.first],
  ),
  ...numbered("x#", "x in row #", [1, 4], ({ result }: From, i) => result.curves?.work.x.at(-1)?.[i - 1]),
  ...numbered("y#", "y in row #", [1, 4], ({ result }: From, i) => result.curves?.work.y[i - 1]),
};
