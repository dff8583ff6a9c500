// Which data a lab shows, and what becomes of the work on the data that it leaves.
import { type Edits, isBlank, noEdits, onlySetup } from "../data/edits.ts";
import type { OwnSource } from "../data/own.ts";
import { isSameSample, isSameSource, keyOf, type Source } from "../data/sources.ts";
import type { History } from "../scene/history.ts";
import { differ, openingScene, type Scene, type Setting, withData } from "../scene/scene.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** For each data set that a lab has left: its sample and edits, if it is built in, and the columns that were chosen. */
export type Left = Record<string, Partial<Pick<Scene, "data" | "edits">> & Pick<Scene, "options">>;

const isSameScene = (a: Scene, b: Scene): boolean =>
  isSameSource(a.data, b.data) &&
  !differ(
    ...([a, b].map((scene) => ({ ...scene, data: scene.data.name === "own" || scene.data })) as [unknown, unknown]),
  );

export class LabData {
  left: Left = {};
  readonly #lab: Setting;
  readonly #workspace: Workspace;
  /** Each table's edits as this lab last saw them. */
  readonly #seen = new Map<string, Edits>();

  constructor(lab: Setting, workspace: Workspace) {
    [this.#lab, this.#workspace] = [lab, workspace];
  }

  /** The tables for the menu. A lecturer who hides the way to bring data in does not want other data either. */
  offered(scene: Scene, prepared: Scene | undefined): OwnSource[] {
    const all = this.#workspace.entries.map(({ source }) => source);
    if (!scene.hidden.includes("button:import")) return all;
    return all.filter((source) => isSameSource(scene.data, source) || isSameSource(prepared?.data, source));
  }

  /** The scene on other data, with whatever was done to that before. */
  switched(scene: Scene, source: Source): Scene {
    const fresh = withData(
      this.#lab,
      scene,
      source,
      isSameSource(scene.data, source) ? onlySetup(scene.edits) : this.#workspace.find(source)?.edits,
    );
    if (isSameSource(scene.data, source))
      return isSameSample(scene.data, source) ? { ...fresh, edits: scene.edits } : fresh;
    const isBuiltIn = scene.data.name !== "own";
    const options = Object.fromEntries(
      Object.entries(scene.options).filter(([name]) => this.#lab.options[name]?.perData),
    );
    const hasWork =
      (isBuiltIn && (!isBlank(scene.edits) || Object.keys(scene.data).length > 1)) || Object.keys(options).length > 0;
    const { [keyOf(scene.data)]: _, [keyOf(source)]: before, ...others } = this.left;
    const work = { ...(isBuiltIn && { data: scene.data, edits: scene.edits }), options };
    this.left = hasWork ? { ...others, [keyOf(scene.data)]: work } : others;
    if (before) this.left[keyOf(source)] = before;
    const isPlain = source.name === "own" || Object.keys(source).length === 1;
    return this.#workspace.current(
      before && isPlain ? { ...fresh, ...before, options: { ...fresh.options, ...before.options } } : fresh,
    );
  }

  /** Where Reset leads. A student's own table stays, and so do its set-up and the edits that other labs made to it. */
  reset({ data, hidden }: Scene, prepared: Scene | undefined): Scene {
    const start = prepared ?? { ...openingScene(this.#lab), hidden, ...(data.name === "own" && { data }) };
    const entry = this.#workspace.find(start.data);
    const edits =
      entry && (isSameSource(data, start.data) ? this.#workspace.editsFromOutside(this.#lab.id, data) : entry.edits);
    const setup = prepared ? undefined : entry?.edits.setup;
    if (setup) return { ...start, edits: { ...(edits ?? noEdits), setup } };
    return edits ? { ...start, edits } : start;
  }

  saw({ data, edits }: Scene): void {
    if (data.name === "own") this.#seen.set(keyOf(data), edits);
  }

  /** Takes in what other labs have done to the tables, all through the history, so that Undo here does not undo that. */
  follow(history: History<Scene>): void {
    const workspace = this.#workspace;
    const isStale = ({ data }: Scene): boolean =>
      data.name === "own" && differ(this.#seen.get(keyOf(data)) ?? noEdits, workspace.find(data)?.edits);
    const updated = (scene: Scene): Scene => {
      if (workspace.isForgotten(scene.data)) return withData(this.#lab, scene, openingScene(this.#lab).data);
      return isStale(scene) ? workspace.current(scene) : scene;
    };
    history.rewrite(updated, isSameScene);
    for (const { source, edits } of workspace.entries) this.#seen.set(keyOf(source), edits);
  }
}
