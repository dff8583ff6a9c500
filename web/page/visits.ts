// A visit is one run of work in a lab. A lecturer's link starts one; the navigation goes on with the lab's last one.
// An entry of the browser's history names a visit and not a scene, so Back never brings back older work.
import { type Activity, parseActivity } from "../activity/activity.ts";
import { isSameSource, keyOf } from "../data/sources.ts";
import { checkedWork } from "../element/embedded-work.ts";
import type { LabElement } from "../element/lab-element.ts";
import type { Lab } from "../lab/lab.ts";
import type { Arrival } from "../runtime/links.ts";
import type { LabWork } from "../runtime/running-lab.ts";
import { parametersIn } from "../scene/link.ts";
import { differ, openingScene, type Scene } from "../scene/scene.ts";
import type { Records } from "../storage/records.ts";
import type { App } from "../ui/app.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Address, entryState } from "./address.ts";
import { isFramed } from "./framing.ts";

/** Does something that reads a link, and tells the student if the link is faulty. */
export type Attempt = <T>(act: () => T) => T | undefined;

interface Visit {
  id: string;
  /** The link that started it, and whether that was a lecturer's. */
  link?: string | undefined;
  isPrepared?: boolean;
}

type Stored = Visit & LabWork & { activity?: Activity | undefined };

const freshId = (): string => Math.random().toString(36).slice(2);

const writingIn = (lab: Lab, options: Scene["options"] = {}): unknown[] =>
  Object.entries(options).flatMap(([name, value]) => (lab.options[name]?.isWritten ? value : []));

export class Visits {
  readonly #open = new Map<Lab, { element: LabElement; visit: Visit }>();
  readonly #app: App;
  readonly #address: Address;
  readonly #workspace: Workspace;
  readonly #records: Records;
  readonly #scope: string;
  readonly #baked: Scene | undefined;
  #isReloaded =
    (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type === "reload";

  constructor(app: App, address: Address, workspace: Workspace, scope: string, baked: Scene | undefined) {
    [this.#app, this.#address, this.#workspace, this.#scope, this.#baked] = [app, address, workspace, scope, baked];
    this.#records = workspace.records as Records;
    for (const id of (this.#records.load("linked") as string[] | undefined) ?? []) address.linked.add(id);
  }

  get elements(): LabElement[] {
    return Array.from(this.#open.values(), ({ element }) => element);
  }

  #stored(id: unknown, lab: Lab): Stored | undefined {
    const stored = checkedWork(this.#records.load(`visit ${id}`) as Stored | undefined) as Stored | undefined;
    return stored?.scene.lab === lab.id && !this.#workspace.isForgotten(stored.scene.data) ? stored : undefined;
  }

  #last(lab: Lab): Stored | undefined {
    return this.#stored(this.#records.load(`lab ${lab.id}`), lab);
  }

  /** As the lab was left, if it has been visited. */
  sceneOf(lab: Lab): Scene | undefined {
    const scene = this.#open.get(lab)?.element.scene ?? this.#last(lab)?.scene;
    return scene && this.#workspace.current(lab, scene);
  }

  #entered(lab: Lab): { element: LabElement; visit: Visit } {
    const known = this.#open.get(lab);
    if (known) return known;
    const element = Object.assign(document.createElement("chalkline-lab") as LabElement, {
      app: this.#app,
      workspace: this.#workspace,
    });
    const last = this.#last(lab);
    const baked = !last && this.#baked?.lab === lab.id ? this.#withItsTable(lab, this.#baked) : undefined;
    this.#open.set(lab, { element, visit: { id: "" } });
    this.#resume(lab, last ?? { id: freshId(), scene: baked ?? openingScene(lab), prepared: baked });
    return this.#entered(lab);
  }

  elementFor(lab: Lab): LabElement {
    return this.#entered(lab).element;
  }

  #resume(lab: Lab, { id, link, isPrepared = false, activity, ...work }: Stored): void {
    const entry = this.#entered(lab);
    if (entry.visit.id === id) return;
    entry.element.resume(work, !!entry.element.running?.view);
    entry.visit = { id, link, isPrepared };
    if (activity) entry.element.activity = parseActivity(activity);
  }

  /** A scene from a link or the file. Its table joins the workspace, where it needs no saving. */
  #withItsTable(lab: Lab, given: Scene): Scene {
    const scene = this.#workspace.withItsTable(lab, given);
    this.#workspace.noteSaved(lab, { ...given, data: scene.data });
    return scene;
  }

  #start(lab: Lab, attempt: Attempt): void {
    const read = attempt(() => this.#address.read());
    if (!read) return;
    const scene = this.#withItsTable(lab, read);
    const earlier = entryState().prepared;
    const isPrepared = !!earlier || (!history.state && (isFramed || scene.hidden.length > 0 || !!scene.options.prompt));
    const prepared = earlier
      ? attempt(() => this.#address.read(parametersIn(earlier)))
      : isPrepared
        ? scene
        : undefined;
    this.#resume(lab, {
      id: freshId(),
      link: earlier ?? location.hash,
      isPrepared,
      scene,
      prepared: prepared ?? (read === this.#baked ? scene : undefined),
      opened: history.state ? undefined : scene,
    });
    this.#workspace.note(lab, scene);
  }

  /** Opens what the address asks for. */
  arrive(lab: Lab, attempt: Attempt): void {
    const { inUse } = this.#workspace;
    for (const { element } of this.#open.values()) element.running?.follow();
    const { element, visit } = this.#entered(lab);
    const { parameters } = this.#address;
    const isBare = parameters.every(([name, value]) => name === "lab" && value === lab.id);
    const isSound = (): boolean => new Map(parameters).get("data") === "own" || !!attempt(() => this.#address.read());
    const again = entryState().visit === visit.id ? undefined : this.#stored(entryState().visit, lab);
    // A frame starts from its link again when the page around it is reloaded.
    const isReframed = isFramed && visit.link === location.hash;
    // Chromium drops an entry's state if the address is rewritten just as a reload begins.
    const isInterrupted = this.#isReloaded && !history.state && !!this.#last(lab) && isSound();
    this.#isReloaded = false;
    if (again) this.#resume(lab, again);
    else if (entryState().visit === visit.id || isReframed || isInterrupted) this.#workspace.inUse = inUse;
    else if (!isBare) this.#start(lab, attempt);
    else if (inUse && element.running) {
      const { scene, prepared } = element.running;
      const isFixed = !!prepared || scene.hidden.length > 0;
      if (!isFixed && !isSameSource(scene.data, inUse)) element.running.useTable(inUse);
    }
  }

  /** Takes a scene to its lab. Where a lecturer has set that lab up, it is a visit of its own. */
  show(lab: Lab, scene: Scene, isHere: boolean, { add, isFile }: Arrival): void {
    const element = this.elementFor(lab);
    const isApart = !!element.running?.prepared && !isHere;
    if (isApart) this.#resume(lab, { id: freshId(), scene });
    if (add) element.running?.receive(scene, add);
    else if (!isApart) element.scene = scene;
    if (isFile && element.running) {
      element.running.opened = scene;
      this.#workspace.noteSaved(lab, scene);
    }
    this.save(lab);
  }

  /** A scene has gone into a file. */
  noteSaved(lab: Lab, scene: Scene): void {
    this.#workspace.noteSaved(lab, scene);
    this.#records.save(`saved ${lab.id} ${keyOf(scene.data)}`, writingIn(lab, scene.options));
    this.#workspace.save();
  }

  /** Whether something that was written about a built-in table, such as a report, is in no file. */
  hasUnsavedWriting(lab: Lab): boolean {
    const { scene, left = {}, prepared, opened } = this.#last(lab) ?? {};
    const all = Object.entries({ ...left, ...(scene && { [keyOf(scene.data)]: scene }) });
    return all.some(([key, { data, options }]) => {
      const safe = [prepared, opened].map((each) => writingIn(lab, each?.options));
      const known = [...safe, this.#records.load(`saved ${lab.id} ${key}`), []];
      return data && data.name !== "own" && known.every((each) => differ(each, writingIn(lab, options)));
    });
  }

  save(lab: Lab): void {
    const { element, visit } = this.#entered(lab);
    const { running, activity } = element;
    if (!running) return;
    const stored: Stored = {
      ...visit,
      ...running.saved,
      activity: activity && !this.#address.carries(activity) ? activity : undefined,
    };
    this.#records.save(`visit ${visit.id}`, stored);
    this.#records.save(`lab ${lab.id}`, visit.id);
    this.#records.save("linked", [...this.#address.linked]);
    this.#workspace.save();
  }

  /** Saves the lab's work, and has the address say what is on show. */
  record(lab: Lab): void {
    this.save(lab);
    const { element, visit } = this.#entered(lab);
    const { running, lesson, activity } = element;
    const state = { scope: this.#scope, visit: visit.id, prepared: visit.isPrepared ? visit.link : undefined };
    if (running) this.#address.write(running.scene, state, { lesson, activity });
  }
}
