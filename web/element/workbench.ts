import { type Cells, type Edits, nextId, noEdits, withCells, withoutRow, withRow } from "../data/edits.ts";
import type { OwnSource } from "../data/own.ts";
import { isSameSource } from "../data/sources.ts";
import { contextFor } from "../labs/kit/fields.ts";
import type { Actions, Context, Data, Inputs, Lab } from "../labs/kit/lab.ts";
import { viewWithout } from "../labs/kit/parts.ts";
import { planeOf, planePlot } from "../labs/kit/plane.ts";
import type { Controls, Notice, View } from "../labs/kit/view.ts";
import { Board } from "../plot/board.ts";
import type { Plot } from "../plot/plot.ts";
import { History } from "../scene/history.ts";
import type { Declarations } from "../scene/options.ts";
import { openingScene, optionValues, type Scene, withData, withOptions } from "../scene/scene.ts";
import { type Failure, failureOf, failureText, Runner, type Work } from "./runner.ts";

export interface Listener {
  redraw(): void;
  /** The student has finished changing the scene. */
  changed(): void;
  /** The student has asked to go to a scene of another lab. */
  leave(scene: Scene): void;
}

/** One lab at work: gestures change the scene, the scene goes to the engine, results become a view. */
export class Workbench {
  readonly lab: Lab;
  readonly board = new Board();
  readonly history: History<Scene>;
  /** Of the latest result, which may be a step behind the scene. */
  view: View | undefined;
  /** The same, with the parts that the scene hides. */
  wholeView: View | undefined;
  /** A lecturer's scene, for Reset to go back to. */
  prepared: Scene | undefined;
  /** Why the last change was turned down. */
  refusal: string | undefined;
  /** The student's own table, which the menu of data sets goes on offering. */
  own: OwnSource | undefined;

  readonly #listener: Listener;
  readonly #runner: Runner;
  #unreported = false;
  #awake = false;

  readonly #actions: Actions<Declarations> = {
    set: (wanted) => {
      const changes = typeof wanted === "function" ? wanted(optionValues(this.lab, this.scene)) : wanted;
      const undoable = Object.keys(changes).some((name) => !this.lab.options[name]?.fleeting);
      this.#change((scene) => withOptions(this.lab, scene, changes), undoable);
    },
    useData: (source, changes = {}) =>
      this.#change((scene) => withOptions(this.lab, withData(this.lab, scene, source), changes)),
    resample: (changes) => this.#change((scene) => ({ ...scene, data: { ...scene.data, ...changes }, edits: noEdits })),
    editRow: (id, cells) => this.#change((scene) => ({ ...scene, edits: withCells(scene.edits, id, cells) })),
    removeRow: (id) => this.#change((scene) => ({ ...scene, edits: withoutRow(scene.edits, id) })),
    addRow: (cells) => {
      const { original, sheet } = this.data as Data;
      const blank: Cells = sheet ? { class: sheet.classes[0] ?? null } : {};
      const id = nextId(this.scene.edits, original);
      this.#change((scene) => ({ ...scene, edits: withRow(scene.edits, original, { ...blank, ...cells }) }));
      return id;
    },
    asOneStep: (act) => {
      this.board.beginGesture();
      act();
      this.board.endGesture();
    },
    goTo: (lab, options) => this.#listener.leave({ ...this.scene, lab, options }),
  };

  constructor(lab: Lab, scene: Scene, listener: Listener) {
    this.lab = lab;
    this.history = new History(scene);
    this.#listener = listener;
    this.#runner = new Runner(lab, () => this.#show());
    this.board.addEventListener("gesture", () => {
      if (this.board.gesturing) return this.history.beginGesture();
      this.history.endGesture();
      this.run();
    });
  }

  get scene(): Scene {
    return this.history.present;
  }

  /** The data that the view was made from. */
  get data(): Data | undefined {
    return this.#runner.outcome.inputs?.data;
  }

  /** Whether the view may be behind the scene. */
  get busy(): boolean {
    return this.#runner.busy || !this.#awake;
  }

  get work(): Work | undefined {
    return this.#runner.work;
  }

  /** Of the scene as it is now, so that a control never lags behind the hand. */
  get controls(): Controls | undefined {
    const { inputs, result } = this.#runner.outcome;
    if (!inputs) return undefined;
    const { scene, lab } = this;
    const current = { options: optionValues(lab, scene), data: { ...inputs.data, source: scene.data } };
    const context = this.#context(isSameSource(inputs.data.source, scene.data) ? current : inputs);
    try {
      return lab.controls(context, result);
    } catch {
      // Options that do not fit the data are reported by the view.
      return { main: [context.dataField()], more: [] };
    }
  }

  run(): void {
    const { history, scene } = this;
    if (scene.data.name === "own") this.own = scene.data;
    this.board.drawing = scene.data.name === "own" && !!scene.data.drawn;
    if (this.#awake) this.#runner.request({ scene, atRest: history.inGesture ? history.atRest : undefined });
    this.#listener.redraw();
    if (!this.#unreported || history.inGesture) return;
    this.#unreported = false;
    this.#listener.changed();
  }

  wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    this.run();
  }

  /** The scene can still change, but nothing is worked out until it wakes. */
  rest(): void {
    this.#awake = false;
    this.#runner.rest();
  }

  /** Shows another scene of the same lab. Undo brings back the one before. */
  replace(scene: Scene): void {
    this.#change(() => scene);
  }

  /** Undo brings back the data from before. */
  useOwn(source: OwnSource, edits: Edits = noEdits): void {
    this.#change((scene) => ({
      ...(isSameSource(scene.data, source) ? scene : withData(this.lab, scene, source)),
      edits,
    }));
  }

  showCode(code: boolean): void {
    this.#actions.set({ code });
  }

  undo(): void {
    this.#travel(() => this.history.undo());
  }

  redo(): void {
    this.#travel(() => this.history.redo());
  }

  reset(): void {
    // A student's own table stays; only what was done to it goes.
    const { data, hidden } = this.scene;
    this.replace(this.prepared ?? { ...openingScene(this.lab), hidden, ...(data.name === "own" && { data }) });
  }

  #travel(move: () => void): void {
    this.refusal = undefined;
    this.#unreported = true;
    move();
    this.run();
  }

  #change(update: (scene: Scene) => Scene, undoable = true): void {
    try {
      const next = update(this.scene);
      this.#travel(() => this.history.change(next, { undoable }));
    } catch (error) {
      this.refusal = failureText(error);
      this.#listener.redraw();
    }
  }

  #context(inputs: Inputs<Declarations>): Context {
    return contextFor(this.lab, inputs, this.#actions, this.own);
  }

  #bare(context: Context, lastGood: unknown): Plot | undefined {
    const plot = this.lab.bare?.(context, lastGood);
    // A drawing must go on until it has enough points for the lab.
    return (
      plot ?? (context.data.sheet && planePlot(context, planeOf(context.data, { x: "x", y: "y", target: "class" })))
    );
  }

  #show(): void {
    const { outcome, later, slowFailure } = this.#runner;
    const { inputs, result, failure } = outcome;
    const undo = this.history.canUndo ? { label: "Undo that", press: () => this.undo() } : undefined;
    const warning = ({ text, isPassing }: Failure, wayOut?: Notice["action"]): Notice => ({
      tone: "warn",
      text,
      action: isPassing ? { label: "Try again", press: () => this.run() } : wayOut,
    });
    let drawn = false;
    try {
      if (failure || !inputs) {
        this.wholeView = {
          stage: [inputs && this.#bare(this.#context(inputs), result)],
          notices: [failure && warning(failure, undo)],
        };
      } else {
        const view = this.lab.view(this.#context(inputs), result, later);
        this.wholeView = {
          ...view,
          notices: [...(view.notices ?? []), slowFailure && warning(slowFailure)],
        };
        drawn = true;
      }
    } catch (error) {
      this.wholeView = { stage: [], notices: [warning(failure ?? failureOf(error), undo)] };
    }
    // Why there is nothing to see is never hidden.
    this.view = drawn ? viewWithout(this.wholeView, this.scene.hidden) : this.wholeView;
    this.#listener.redraw();
  }
}
