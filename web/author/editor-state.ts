import { type Activity, isActivity, storedForm, withGlossary } from "../activity/activity.ts";
import { draftStore } from "../activity/draft-store.ts";
import type { Copy } from "../assignment/copy.ts";
import { issue } from "../assignment/issuing.ts";
import type { OwnSource } from "../data/own.ts";
import type { LabElement } from "../element/lab-element.ts";
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import { inheriting, ownPart } from "../exercise/carrying-on.ts";
import type { Step } from "../exercise/step.ts";
import { openingLab } from "../labs/labs.ts";
import { openingScene, type Scene } from "../scene/scene.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { isSameScene } from "./capture.ts";
import { activityShowing, Draft, isEmptied, stepShowing } from "./draft.ts";
import { faultText, rehearse, type Trial, tryStep } from "./trial.ts";

/** A step that carries on follows the changes to the one before it. */
function withStepsInLine({ steps: old }: Activity, activity: Activity): Activity {
  const steps = [...activity.steps];
  for (const [i, step] of steps.entries()) {
    const was = old[old.indexOf(step) - 1];
    if (step.carryOn && was && was !== steps[i - 1]) steps[i] = inheriting(ownPart(step, was), steps[i - 1]);
  }
  return { ...activity, steps };
}

/** The editor at work: the drafts, the step being edited, and the lab that scenes are captured from. */
export class EditorState {
  readonly lab = Object.assign(document.createElement("chalkline-lab") as LabElement, { within: "editor" as const });
  drafts = Draft.recallAll();
  draft: Draft;
  /** One past the last step is the ending. */
  index = 0;
  trial: Trial | undefined;
  busy = true;
  news = "";

  readonly #redraw: () => void;
  readonly #engine = rememberingRemotes(ask);
  #round = 0;
  /** Whether the lab is to show the step's scene once that is known. */
  #labFollows = true;
  /** What was set up at a step and not captured waits for the author's return. */
  #setAside = new WeakMap<Step, Scene>();
  readonly #workspace: Workspace;

  constructor(workspace: Workspace, redraw: () => void) {
    this.#redraw = redraw;
    this.#workspace = this.lab.workspace = workspace;
    const tables = (workspace.records?.load("tables of drafts") as OwnSource[] | undefined) ?? [];
    for (const draft of this.drafts) draft.refill(tables);
    this.draft = this.drafts[0] ?? this.#added(activityShowing(openingScene(openingLab)));
    draftStore().addEventListener("change", redraw);
    this.lab.addEventListener("change", () => workspace.save());
    this.lab.addEventListener("drawn", () => this.#noteLab());
    this.lab.addEventListener("navigate", (event) => {
      const { detail } = event as CustomEvent<Scene | Activity>;
      if (!isActivity(detail)) return;
      event.preventDefault();
      this.open(detail);
    });
    void this.#try(0);
  }

  get step(): Step | undefined {
    return this.draft.present.steps[this.index];
  }

  /** The lab matches neither the step's scene nor what the step reveals. */
  get isUncaptured(): boolean {
    const [{ scene }, { trial }] = [this.lab, this];
    if (!scene || !trial || !this.step || this.#labFollows) return false;
    return ![trial.scene, trial.revealed].some((each) => each && isSameScene(each, scene));
  }

  /** Counting from 1. */
  get uncapturedSteps(): number[] {
    return this.draft.present.steps.flatMap((step, i) =>
      (i === this.index ? this.isUncaptured : this.#setAside.has(step)) ? [i + 1] : [],
    );
  }

  #added(activity: Activity): Draft {
    const draft = new Draft(activity);
    // One that was only looked at is not worth a place in the menu.
    this.drafts = [draft, ...this.drafts.filter(({ changedAt }) => changedAt > 0)];
    return draft;
  }

  /** Starts a draft, from an activity or with a scene as its first step. */
  open(from: Scene | Activity): void {
    this.choose(this.#added(isActivity(from) ? from : activityShowing(from)));
  }

  choose(draft: Draft): void {
    this.#leaveStep();
    this.draft = draft;
    this.#enter(0);
  }

  discard(): void {
    this.draft.discard();
    this.drafts = this.drafts.filter((draft) => draft !== this.draft);
    this.choose(this.drafts[0] ?? this.#added(activityShowing(openingScene(openingLab))));
  }

  /** The text lasts in the browser, and the rows as long as the tab. */
  #keep(): void {
    this.draft.keep();
    this.#holdTables();
  }

  #holdTables(): void {
    const tables = this.drafts.flatMap((draft) => draft.tables).filter((table) => !isEmptied(table));
    this.#workspace.records?.save("tables of drafts", tables);
  }

  /** The step's table that has lost its rows, and the lab's, which the author may put in its place. */
  get replacement(): { lost: OwnSource; offered: OwnSource } | undefined {
    const offered = this.lab.running?.scene.data;
    const lost = this.step && storedForm({ ...this.draft.present, steps: [this.step] }).tables.find(isEmptied);
    return lost && offered?.name === "own" ? { lost, offered } : undefined;
  }

  replaceTable(lost: OwnSource, table: OwnSource): void {
    this.edit(this.draft.replacing(lost, table));
    this.#enter(this.index);
  }

  /** An edit within the step. The lab is left as it is. */
  edit(activity: Activity): void {
    this.draft.change(withGlossary(withStepsInLine(this.draft.present, activity)));
    this.#keep();
    this.news = "";
    void this.#try(250);
  }

  /** An activity that was read from text, whose steps are all new. The lab keeps up with the step at `index`. */
  replace(activity: Activity, index: number): void {
    this.edit(activity);
    if (index !== this.index) this.#enter(index);
    else if (!this.isUncaptured) this.#labFollows = true;
  }

  goTo(index: number): void {
    this.#leaveStep();
    this.#enter(index);
  }

  arrange(steps: Step[], index: number): void {
    this.#leaveStep();
    this.edit({ ...this.draft.present, steps });
    this.#enter(index);
  }

  addStep(): void {
    const [{ scene }, { steps }] = [this.lab, this.draft.present];
    if (!scene) return;
    const index = Math.min(this.index + 1, steps.length);
    this.edit({ ...this.draft.present, steps: steps.toSpliced(index, 0, stepShowing(scene)) });
    this.#enter(index);
  }

  /** Goes to whatever it changes. */
  travel(way: "undo" | "redo"): void {
    const before = this.draft.present;
    this.#leaveStep();
    const uncaptured = this.step && this.#setAside.get(this.step);
    if (this.draft.typed === undefined) this.draft[way]();
    this.draft.typed = undefined;
    this.#keep();
    const { steps, title } = this.draft.present;
    const changed = steps.findIndex((step, i) => step !== before.steps[i]);
    const elsewhere =
      title === before.title && steps.length === before.steps.length
        ? steps.length
        : Math.min(this.index, steps.length - 1);
    const index = changed >= 0 ? changed : elsewhere;
    const step = steps[index];
    if (step && uncaptured && index === this.index && steps.length === before.steps.length)
      this.#setAside.set(step, uncaptured);
    this.#enter(index);
  }

  /** The author's own table goes along, with its edits. */
  switchLab(id: string): void {
    const { data, edits } = this.lab.running?.scene ?? {};
    this.lab.scene = { lab: id, ...(data?.name === "own" && { data, edits }) };
  }

  /** The author sees every part, whatever students will. */
  show(scene: Scene | undefined): void {
    if (!scene) return;
    this.lab.scene = scene.data.name === "own" && isEmptied(scene.data) ? { lab: scene.lab } : { ...scene, hidden: [] };
  }

  /** One variant of a marked assignment. If there is a fault, the news says so. */
  async previewCopy(): Promise<Copy | undefined> {
    if (this.draft.present.mode !== "marked") return undefined;
    try {
      return (await issue(this.#engine, this.draft.present, 1)).copy;
    } catch (error) {
      this.news = faultText(error);
      return undefined;
    }
  }

  rehearse(): Promise<string> {
    return rehearse(this.#engine(), this.draft.present);
  }

  #noteLab(): void {
    const tables = this.#workspace.entries.map(({ source }) => source);
    const refilled = this.drafts.filter((draft) => draft.refill(tables));
    if (refilled.length > 0) this.#holdTables();
    if (refilled.includes(this.draft)) this.#enter(this.index);
    this.#redraw();
  }

  #leaveStep(): void {
    const [{ scene }, { step }] = [this.lab, this];
    if (step && scene && this.isUncaptured) this.#setAside.set(step, scene);
  }

  #enter(index: number): void {
    [this.index, this.#labFollows, this.trial, this.news] = [index, true, undefined, ""];
    void this.#try(0);
  }

  async #try(pause: number): Promise<void> {
    const round = ++this.#round;
    this.busy = true;
    this.#redraw();
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (round !== this.#round) return;
    const trial = await tryStep(this.#engine(), this.draft.present, this.index);
    if (round !== this.#round) return;
    const [{ scene }, { step }, before] = [this.lab, this, this.trial?.scene];
    if (this.#labFollows && step) {
      this.show(this.#setAside.get(step) ?? trial.scene);
      this.#setAside.delete(step);
    } else if (scene && before && trial.scene && isSameScene(before, scene) && !isSameScene(trial.scene, scene)) {
      // The scene that the lab was showing has changed, or has other numbers drawn.
      this.show(trial.scene);
    }
    [this.trial, this.#labFollows, this.busy] = [trial, false, false];
    this.#redraw();
  }
}
