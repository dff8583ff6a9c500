import { likesMotion } from "../core/motion.ts";
import type { Edits } from "../data/edits.ts";
import type { OwnSource } from "../data/own.ts";
import type { Setup } from "../data/setup.ts";
import { isSameSample, isSameSource } from "../data/sources.ts";
import { contextFor } from "../lab/context.ts";
import { allows, controlsFor, type Emphasis, emphasised, listIn } from "../lab/emphasis.ts";
import type { Actions, Context, Data, Inputs, Lab, ModelLink } from "../lab/lab.ts";
import { navigationPart } from "../lab/parts.ts";
import { targetQuestion } from "../lab/target-field.ts";
import type { Controls, View } from "../lab/view.ts";
import { PlotGroup } from "../plot/plot-group.ts";
import { History } from "../scene/history.ts";
import type { Declarations } from "../scene/options.ts";
import { differ, optionValues, type Scene, withOptions } from "../scene/scene.ts";
import type { Button } from "../view/blocks.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { actionsOn } from "./actions.ts";
import { Glide } from "./glide.ts";
import { LabData, type Left } from "./lab-data.ts";
import { type Link, linksFor, linkToWorkbench } from "./links.ts";
import { viewOf } from "./outcome-view.ts";
import { failureText, Runner, type Work } from "./runner.ts";

export interface Listener {
  redraw(): void;
  /** The student has finished changing the scene. */
  changed(): void;
  /** The student has asked to go to a scene of another lab. */
  leave(scene: Scene, add?: Link["add"]): void;
  /** Whether there is a way to other labs, and back. */
  isAmongLabs(): boolean;
}

/** All that a student has done in a lab, but for its undo history. */
export interface LabWork {
  scene: Scene;
  prepared?: Scene | undefined;
  opened?: Scene | undefined;
  left?: Left;
}

/** One lab at work: gestures change the scene, the scene goes to the engine, results become a view. */
export class RunningLab {
  readonly lab: Lab;
  readonly plotGroup = new PlotGroup();
  readonly history: History<Scene>;
  /** Of the latest result, which may be a step behind the scene. */
  view: View | undefined;
  /** The same, with the parts that the scene hides. */
  wholeView: View | undefined;
  /** A lecturer's scene, for Reset to go back to. */
  prepared: Scene | undefined;
  /** The link or file that the work started from, for Reset to go back to if there is no lecturer's scene. */
  opened: Scene | undefined;
  /** Why the last change was turned down. */
  refusal: string | undefined;
  readonly workspace: Workspace;

  readonly #data: LabData;
  readonly #listener: Listener;
  readonly #runner: Runner;
  #unreported = false;
  #awake = false;
  #emphasis: Emphasis = { marks: [] };
  #glidesFrom: Scene | undefined;
  #glide: Glide | undefined;

  readonly #actions: Actions<Declarations>;

  constructor(lab: Lab, scene: Scene, workspace: Workspace, listener: Listener) {
    this.lab = lab;
    this.workspace = workspace;
    this.#data = new LabData(lab, workspace);
    this.#data.saw(scene);
    if (scene.data.name === "own") workspace.note(lab, scene);
    this.history = new History(scene);
    this.#listener = listener;
    this.#runner = new Runner(lab, () => this.#show());
    this.#actions = actionsOn(this, this.#data, {
      change: (update, undoable) => this.#change(update, undoable),
      refuse: (error) => this.#refuse(error),
      leave: (next) => listener.leave(next),
    });
    this.plotGroup.undo = () => this.undo();
    this.plotGroup.addEventListener("gesture", () => {
      if (this.plotGroup.gesturing) return this.history.beginGesture();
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
    return this.#runner.busy || !this.#awake || !!this.#glide;
  }

  get work(): Work | undefined {
    return this.#runner.work;
  }

  /** Of the scene as it is now, so that a control never lags behind the hand. */
  get controls(): Controls | undefined {
    const { inputs, result } = this.#runner.outcome;
    if (!inputs) return undefined;
    const { scene, lab } = this;
    const current = {
      options: optionValues(lab, scene),
      data: { ...inputs.data, source: scene.data, setup: scene.edits.setup },
    };
    const context = this.#context(isSameSource(inputs.data.source, scene.data) ? current : inputs);
    // After a failure all the controls come out, as the way back. In a marked question, Undo is that way.
    const [shows, isFixed] = [listIn(this.#emphasis), this.#emphasis.asks === "marked"];
    try {
      const controls = lab.controls(context, result);
      if (shows && (isFixed || !this.#runner.outcome.failure)) return controlsFor(controls, shows);
      return { ...controls, main: [!lab.adopt && !lab.hasNoTarget && targetQuestion(context), ...controls.main] };
    } catch {
      // Options that do not fit the data are reported by the view.
      return { main: [!(shows && isFixed) && context.dataField()], more: [] };
    }
  }

  run(): void {
    const { history, scene } = this;
    this.plotGroup.drawing = scene.data.name === "own" && !!scene.data.drawn;
    if (this.#glidesFrom) [this.#glide, this.#glidesFrom] = [new Glide(this.lab, this.#glidesFrom, scene), undefined];
    const passing = this.#awake && this.#glide?.to === scene ? this.#glide.now : undefined;
    if (!passing) this.#glide = undefined;
    if (passing) this.#runner.request({ scene: passing, atRest: scene });
    else if (this.#awake) this.#runner.request({ scene, atRest: history.inGesture ? history.atRest : undefined });
    this.plotGroup.isBehind = true;
    // In a drag the engine is asked first, so that it works while the controls are drawn.
    if (history.inGesture) requestAnimationFrame(() => this.plotGroup.isBehind && this.#listener.redraw());
    else this.#listener.redraw();
    if (!this.#unreported || history.inGesture) return;
    this.#unreported = false;
    this.#listener.changed();
  }

  /** The next change of scene is a lesson's, and is shown gradually. */
  glide(): void {
    if (!this.view || !likesMotion()) return;
    this.#glidesFrom = this.scene;
    this.plotGroup.dispatchEvent(new Event("fade"));
  }

  set emphasis(emphasis: Emphasis) {
    if (!differ(emphasis, this.#emphasis)) return;
    this.#emphasis = emphasis;
    if (this.view) this.#show();
  }

  /** Whether neither the scene nor a question keeps back a button, or the C++. */
  offers(part: string): boolean {
    return allows(this.#emphasis, part, this.scene.hidden);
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

  /** Shows a table of the workspace. Undo brings back the data from before. */
  useTable(source: OwnSource, edits?: Edits): void {
    this.#change((scene) => {
      const next = isSameSource(scene.data, source)
        ? this.workspace.current(this.lab, scene)
        : this.#data.switched(scene, source);
      return edits ? { ...next, edits } : next;
    });
  }

  /** Adds a table to the workspace and shows it. */
  bringIn(given: OwnSource, setup?: Setup): void {
    const entry = this.workspace.add(given);
    const { source } = entry;
    // The same rows brought in again keep what was said of them before, unless a target is named.
    if (setup && (setup.target !== undefined || !entry.edits.setup))
      entry.edits = { ...entry.edits, setup: { ...entry.edits.setup, categories: [], ...setup } };
    this.useTable(source);
  }

  async forget(source: OwnSource): Promise<void> {
    const forgotten = this.workspace.forget(source);
    if (isSameSource(this.prepared?.data, source)) this.prepared = undefined;
    if (isSameSource(this.opened?.data, source)) this.opened = undefined;
    this.#travel(() => this.#data.follow(this.history));
    await forgotten;
  }

  /** Catches up with what other labs and tabs have done to the tables. */
  follow(): void {
    const before = this.scene;
    this.#data.follow(this.history);
    if (this.scene !== before) this.run();
  }

  get saved(): LabWork {
    return { scene: this.scene, prepared: this.prepared, opened: this.opened, left: this.#data.left };
  }

  /** Goes on from earlier work. Its table has the edits that the workspace has now. */
  resume({ scene, prepared, opened, left = {} }: LabWork, isUndoable: boolean): void {
    [this.prepared, this.opened, this.#data.left] = [prepared, opened, left];
    const current = this.workspace.current(this.lab, scene);
    if (isUndoable) this.history.change(current);
    else this.history.restart(current);
    this.#data.saw(current);
    this.run();
  }

  showCode(code: boolean): void {
    this.#actions.set({ code });
  }

  undo(): void {
    const lasting = Object.entries(this.scene.options).filter(([name]) => this.lab.options[name]?.lasting);
    const { data } = this.scene;
    this.#travel(() => {
      this.history.undo();
      if (lasting.length > 0 && isSameSource(data, this.scene.data))
        this.history.change(withOptions(this.lab, this.scene, Object.fromEntries(lasting)), { undoable: false });
    });
  }

  redo(): void {
    this.#travel(() => this.history.redo());
  }

  reset(): void {
    this.replace(this.#data.reset(this.scene, this.prepared, this.opened));
  }

  #travel(move: () => void): void {
    this.refusal = undefined;
    this.#unreported = true;
    move();
    this.workspace.note(this.lab, this.scene);
    this.#data.saw(this.scene);
    this.run();
  }

  #change(update: (scene: Scene) => Scene, undoable = true): void {
    try {
      const next = update(this.scene);
      this.#travel(() => this.history.change(next, { undoable }));
    } catch (error) {
      this.#refuse(error);
    }
  }

  #refuse(error: unknown): void {
    this.refusal = failureText(error);
    this.#listener.redraw();
  }

  get #mayLeave(): boolean {
    return this.#listener.isAmongLabs() && !this.scene.hidden.includes(navigationPart);
  }

  #buttonFor({ label, scene, add }: Link): Button {
    return { label, press: () => this.#listener.leave(scene(), add) };
  }

  get toWorkbench(): Button | undefined {
    const link = this.#mayLeave && this.data && this.wholeView && linkToWorkbench(this.data, this.wholeView);
    return link ? this.#buttonFor(link) : undefined;
  }

  /** Goes to the data of another lab's scene, and adds to the work that was done on it here. */
  receive({ data, edits }: Scene, add: (scene: Scene) => Scene): void {
    this.#change((now) => {
      const here = isSameSample(now.data, data)
        ? this.workspace.current(this.lab, now)
        : this.#data.switched(now, data);
      const setup = edits.setup ?? here.edits.setup;
      return add({ ...here, edits: setup ? { ...edits, setup } : edits });
    });
  }

  #context(inputs: Inputs<Declarations>): Context {
    const links = (model: ModelLink): Button[] =>
      this.#mayLeave ? linksFor(inputs.data, model).map((link) => this.#buttonFor(link)) : [];
    return contextFor(this.lab, inputs, this.#actions, this.#data.offered(this.scene, this.prepared), links);
  }

  #show(): void {
    this.plotGroup.isBehind = this.#runner.isBehind;
    const { view, isDrawn } = viewOf(this.lab, this.#runner, (inputs) => this.#context(inputs), {
      retry: () => this.run(),
      undo: this.history.canUndo ? () => this.undo() : undefined,
    });
    this.wholeView = view;
    // Why there is nothing to see is never hidden.
    const { asks } = this.#emphasis;
    this.view = isDrawn ? emphasised(view, this.#emphasis, this.scene.hidden) : emphasised(view, { asks, marks: [] });
    if (this.#glide && !this.#runner.isBehind) requestAnimationFrame(() => this.#glide && this.run());
    this.#listener.redraw();
  }
}
