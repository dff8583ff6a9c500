// A lab in someone else's page takes up the student's work again after a reload.
import { findLab } from "../labs/labs.ts";
import type { LabWork } from "../runtime/running-lab.ts";
import { parseScene, type Scene } from "../scene/scene.ts";
import { Records } from "../storage/records.ts";
import { withReferences } from "../storage/references.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Work as it was stored. Nothing if this version cannot open it. */
export function checkedWork(stored: LabWork | undefined): LabWork | undefined {
  try {
    return (
      stored && {
        ...stored,
        scene: parseScene(stored.scene, findLab),
        prepared: stored.prepared && parseScene(stored.prepared, findLab),
        opened: stored.opened && parseScene(stored.opened, findLab),
      }
    );
  } catch {
    return undefined;
  }
}

export class EmbeddedWork {
  /** The scene that the host last gave. Work goes on only from the same one. */
  start: Scene | undefined;
  readonly #element: Element;
  readonly #workspace: Workspace;
  #opened = false;

  constructor(element: Element, workspace: Workspace) {
    [this.#element, this.#workspace] = [element, workspace];
  }

  /** The work that was done before the reload, if any. It is given once. */
  async open(): Promise<LabWork | undefined> {
    if (this.#opened) return undefined;
    this.#opened = true;
    const element = this.#element;
    const place = element.id || [...document.querySelectorAll(element.localName)].indexOf(element);
    const records = new Records(`${location.pathname}${location.search} ${place}`);
    await records.open();
    const stored = records.load("work") as (LabWork & { start: string }) | undefined;
    const isSame = !!stored && stored.start === withReferences(this.start);
    // Tables that were edited from another start would overrule the host's own.
    const given = this.start?.data.name === "own" ? this.start : undefined;
    await this.#workspace.open(records);
    if (!isSame && given?.data.name === "own") this.#workspace.place(given.data, given.edits);
    return isSame ? checkedWork(stored) : undefined;
  }

  save(work: LabWork): void {
    this.#workspace.records?.save("work", { ...work, start: withReferences(this.start) });
    this.#workspace.save();
  }
}
