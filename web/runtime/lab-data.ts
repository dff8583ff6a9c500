// Which data a lab shows, and what becomes of the work on the data that it leaves.
import { isBlank, onlySetup } from "../data/edits.ts";
import type { OwnSource } from "../data/own.ts";
import { isSameSample, isSameSource, keyOf, type Source } from "../data/sources.ts";
import type { History } from "../scene/history.ts";
import {
  analysisIn,
  differ,
  type LabSchema,
  openingScene,
  type Scene,
  withAnalysis,
  withData,
} from "../scene/scene.ts";
import type { Entry, Workspace } from "../workspace/workspace.ts";

/** For each data set that a lab has left: its sample and edits, if it is built in, and the columns that were chosen. */
export type Left = Record<string, Partial<Pick<Scene, "data" | "edits">> & Pick<Scene, "options">>;

const isSameScene = (a: Scene, b: Scene): boolean =>
  isSameSource(a.data, b.data) &&
  !differ(
    ...([a, b].map((scene) => ({ ...scene, data: scene.data.name === "own" || scene.data })) as [unknown, unknown]),
  );

export class LabData {
  left: Left = {};
  readonly #lab: LabSchema;
  readonly #workspace: Workspace;
  /** Each table's edits and analysis as this lab last saw them. */
  readonly #seen = new Map<string, unknown>();

  constructor(lab: LabSchema, workspace: Workspace) {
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
      this.#lab,
      before && isPlain ? { ...fresh, ...before, options: { ...fresh.options, ...before.options } } : fresh,
    );
  }

  /**
   * Where Reset leads: to a lecturer's scene, or to the link or file that was opened, or else to the lab's opening.
   * A student's own table stays, with its set-up, its report, and all the work on it that was not done here.
   */
  reset({ data, hidden, options }: Scene, prepared: Scene | undefined, opened: Scene | undefined): Scene {
    const isOwn = data.name === "own";
    const given = prepared ?? (!isOwn || isSameSource(opened?.data, data) ? opened : undefined);
    const start = given ?? {
      ...openingScene(this.#lab),
      hidden,
      options: options.prompt ? { prompt: options.prompt } : {},
      ...(isOwn && { data }),
    };
    const entry = this.#workspace.find(start.data);
    if (!entry) return start;
    if (!isSameSource(data, start.data)) return this.#workspace.current(this.#lab, start);
    const { setup: own, ...rows } = this.#workspace.editsFromOutside(this.#lab.id, entry);
    const setup = prepared ? prepared.edits.setup : own;
    const scene = { ...start, edits: { ...rows, ...(setup && { setup }) } };
    const analysed = entry.givenAnalysis ? withAnalysis(this.#lab, scene, entry.givenAnalysis) : scene;
    const written = Object.entries(options).filter(([name]) => !prepared && this.#lab.options[name]?.isWritten);
    return { ...analysed, options: { ...analysed.options, ...Object.fromEntries(written) } };
  }

  saw(scene: Scene): void {
    if (scene.data.name === "own") this.#seen.set(keyOf(scene.data), [scene.edits, analysisIn(this.#lab, scene)]);
  }

  #workOn({ edits, analysis = {} }: Entry): unknown {
    return [edits, this.#lab.keepsAnalysis ? analysis : undefined];
  }

  /** Takes in what other labs and tabs have done to the tables, all through the history, so that Undo here does not undo that. */
  follow(history: History<Scene>): void {
    const workspace = this.#workspace;
    const stale = workspace.entries.filter((entry) => differ(this.#seen.get(keyOf(entry.source)), this.#workOn(entry)));
    const updated = (scene: Scene): Scene => {
      if (workspace.isForgotten(scene.data)) return withData(this.#lab, scene, openingScene(this.#lab).data);
      return stale.some(({ source }) => isSameSource(scene.data, source)) ? workspace.current(this.#lab, scene) : scene;
    };
    history.rewrite(updated, isSameScene);
    for (const entry of stale) this.#seen.set(keyOf(entry.source), this.#workOn(entry));
  }
}
