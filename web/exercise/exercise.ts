// One step of an activity with its numbers drawn.
import type { Remote } from "../engine/remote.ts";
import type { Scene } from "../scene/scene.ts";
import { evaluate, type Names, once, readingsOf } from "./evaluate.ts";
import { filled } from "./markup.ts";
import { sceneOf, withChanges } from "./scene-template.ts";
import { ActivityError, inField, type Step } from "./step.ts";

export type Drawn = Record<string, number>;

/** The value that lies a `share` of the way through a range. */
export function valueAt({ from, to, by }: Step["draw"][string], share: number): number {
  const count = Math.floor((to - from) / by + 1e-9) + 1;
  const value = from + by * Math.floor(share * count);
  return Math.abs(value) < 1e-9 * by ? 0 : Number(value.toPrecision(12));
}

/** Stored seeds give the same exercise only while this stays as it is. */
export async function draw(engine: Remote, step: Step, seed: number): Promise<Drawn> {
  const ranges = Object.entries(step.draw);
  const shares = await engine.uniformColumn(ranges.length, seed);
  return Object.fromEntries(ranges.map(([name, range], i) => [name, valueAt(range, shares[i] as number)]));
}

/** Gives a scene with only the rows that one student is to have. */
export type Narrowing = (scene: Scene) => Promise<Scene>;

export class Exercise {
  readonly step: Step;
  /** The step's place in its activity, from 0. */
  readonly index: number;
  readonly drawn: Drawn;
  /** As the step sets it up. */
  readonly scene: () => Promise<Scene>;
  /** Once it is answered. */
  readonly revealed: () => Promise<Scene>;
  readonly engine: Remote;
  readonly #names: Names;
  readonly #narrow: Narrowing | undefined;

  constructor(engine: Remote, step: Step, index: number, drawn: Drawn, narrow?: Narrowing) {
    [this.engine, this.step, this.index, this.drawn] = [engine, step, index, drawn];
    this.#narrow = narrow;
    const work = (formula: string): Promise<number> => this.value(formula);
    this.scene = once(() => inField(index, "scene", () => sceneOf(step.scene, work).then(narrow)));
    this.revealed = once(() =>
      inField(index, "check.reveal", () => sceneOf(withChanges(step.scene, step.check?.reveal), work).then(narrow)),
    );
    const after = readingsOf(engine, step.scene.lab, this.revealed, "after.");
    this.#names = new Map([
      ...readingsOf(engine, step.scene.lab, this.scene, "", (compute) => inField(index, "scene", compute)),
      ...after,
      // Until there is a student's scene, the author's solution stands for it.
      ...Array.from(after, ([name, value]) => [name.replace("after", "now"), value] as const),
      ...Object.entries(drawn).map(([name, value]) => [name, async () => value] as const),
      ...Object.entries(step.let).map(([name, formula]) => [name, once(() => work(formula))] as const),
    ]);
  }

  /** The same exercise, with its scenes changed. */
  changed(change: (scene: Scene) => Scene): Exercise {
    const narrow: Narrowing = async (scene) => change((await this.#narrow?.(scene)) ?? scene);
    return new Exercise(this.engine, this.step, this.index, this.drawn, narrow);
  }

  /** Whether a word of a formula is one of its numbers, and not a function. */
  knows(name: string): boolean {
    return this.#names.has(name);
  }

  value(formula: string): Promise<number> {
    return evaluate(this.engine, this.#names, formula);
  }

  /** Works out formulas that may also speak of a student's scene, as `now.`. */
  valuesWith(scene: Scene, engine = this.engine): (formula: string) => Promise<number> {
    const now = readingsOf(engine, scene.lab, async () => scene, "now.");
    const names = new Map([...this.#names, ...now]);
    return (formula) => evaluate(this.engine, names, formula);
  }

  /** For trying a step out: a formula without a value is a fault of that field. */
  async number(field: string, formula: string): Promise<number> {
    const value = await inField(this.index, field, () => this.value(formula));
    return Number.isFinite(value) ? value : this.refuse(field, `“${formula.trim()}” has no value in this scene.`);
  }

  refuse(field: string, problem: string): never {
    throw new ActivityError(this.index, field, problem);
  }

  text(source: string): Promise<string> {
    return filled(source, (formula) => this.value(formula));
  }
}
