// What a lab's handles and controls can do, each as a change of scene.
import { type Cells, type Edits, nextId, noEdits, withCells, withoutRow, withRow } from "../data/edits.ts";
import { isSameSample, sampleOf } from "../data/sources.ts";
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import { inputsOf } from "../lab/inputs.ts";
import type { Actions, Data, Lab } from "../lab/lab.ts";
import type { PlotGroup } from "../plot/plot-group.ts";
import type { Declarations } from "../scene/options.ts";
import { optionValues, type Scene, withOptions } from "../scene/scene.ts";
import type { LabData } from "./lab-data.ts";

/** Its scene and data are read when an action is taken. */
interface AtWork {
  readonly lab: Lab;
  readonly plotGroup: PlotGroup;
  readonly scene: Scene;
  readonly data: Data | undefined;
}

interface Effects {
  change(update: (scene: Scene) => Scene, undoable?: boolean): void;
  refuse(error: unknown): void;
  leave(scene: Scene): void;
}

export function actionsOn(now: AtWork, tables: LabData, { change, refuse, leave }: Effects): Actions<Declarations> {
  const { lab, plotGroup } = now;
  // A point on screen belongs to the data that was drawn, which may just have been changed for other data.
  const edit = (update: (edits: Edits) => Edits): void => {
    const drawn = now.data?.source;
    if (drawn && isSameSample(drawn, now.scene.data)) change((scene) => ({ ...scene, edits: update(scene.edits) }));
  };
  return {
    set(wanted) {
      const changes = typeof wanted === "function" ? wanted(optionValues(lab, now.scene)) : wanted;
      const undoable = Object.keys(changes).some((name) => !lab.options[name]?.skipsUndo);
      change((scene) => withOptions(lab, scene, changes), undoable);
    },
    useData: (source, changes = {}, edits = undefined) =>
      change((scene) => withOptions(lab, { ...tables.switched(scene, source), ...(edits && { edits }) }, changes)),
    resample: (update) =>
      change((scene) => ({ ...scene, data: { ...scene.data, ...update(sampleOf(scene.data)) }, edits: noEdits })),
    editRow: (id, cells) => edit((edits) => (edits.removed.includes(id) ? edits : withCells(edits, id, cells))),
    removeRow: (id) => edit((edits) => withoutRow(edits, id)),
    addRow(cells) {
      const { original, drawing } = now.data as Data;
      const blank: Cells = drawing ? { class: drawing.classes[0] ?? null } : {};
      const id = nextId(now.scene.edits, original);
      edit((edits) => withRow(edits, original, { ...blank, ...cells }));
      return id;
    },
    setUp: (update) => edit((edits) => ({ ...edits, setup: update(edits.setup ?? {}) })),
    async perform(act) {
      try {
        const engine = rememberingRemotes(ask)();
        await act(engine, await inputsOf(engine, lab, now.scene, undefined));
      } catch (error) {
        refuse(error);
      }
    },
    asOneStep(act) {
      plotGroup.beginGesture();
      act();
      plotGroup.endGesture();
    },
    goTo: (other, options) => leave({ ...now.scene, lab: other, options }),
  };
}
