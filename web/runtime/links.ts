// Taking a model from one lab to another.
import { noEdits, onlySetup } from "../data/edits.ts";
import { ownSource } from "../data/own.ts";
import type { ExportedModel } from "../export/model.ts";
import type { Data, Lab, ModelLink } from "../lab/lab.ts";
import type { View } from "../lab/view.ts";
import { labs } from "../labs/labs.ts";
import { openingScene, type Scene } from "../scene/scene.ts";
import { present } from "../view/blocks.ts";

export interface Link {
  label: string;
  /** Made only if the link is followed, since it may copy a table. */
  scene(): Scene;
  /** If given, the lab keeps its work on the scene's data, and this adds to it. */
  add?: (scene: Scene) => Scene;
}

/** How a scene comes to its lab: by a link that adds to the work there, or from a file. */
export interface Arrival {
  add?: Link["add"] | undefined;
  isFile?: boolean | undefined;
}

const withSameData = (lab: Lab, { source, edits }: Data): Scene | undefined =>
  source.name === "own" || lab.data[source.name] ? { ...openingScene(lab), data: source, edits } : undefined;

/** A lab that does not offer a built-in data set is given a copy as the student's own. */
export const linksFor = (data: Data, model: ModelLink): Link[] =>
  labs.flatMap((lab) => {
    const options = lab.shows?.(model);
    if (!options) return [];
    const { derived: _, ...setup } = { ...data.setup, target: model.target };
    const copy = (): Scene => ({
      ...openingScene(lab),
      data: ownSource(data.title, data.uncoded),
      edits: onlySetup({ ...noEdits, setup }),
    });
    return { label: lab.about.title, scene: () => ({ ...(withSameData(lab, data) ?? copy()), options }) };
  });

/** Basis functions are not among the workbench's options. */
const isPortable = ({ spec }: ExportedModel): boolean => !("basis" in spec && spec.basis !== "none");

export function linkToWorkbench(data: Data, view: View): Link | undefined {
  const workbench = labs.find(({ adopt }) => adopt);
  const [model] = present(view.models).filter(isPortable);
  if (!workbench || !model) return undefined;
  // A lab may have moved or rescaled the columns that its model was fitted to.
  const isAsGiven = model.table.columns.every(({ values }) =>
    data.table.columns.some((column) => column.values === values),
  );
  return {
    label: "Open this model in the workbench",
    scene: () =>
      (isAsGiven && withSameData(workbench, data)) || {
        ...openingScene(workbench),
        data: ownSource(`${data.title}, as in the lab`, model.table),
      },
    add: (scene) => workbench.adopt?.(scene, model) ?? scene,
  };
}
