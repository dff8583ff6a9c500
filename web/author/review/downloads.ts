import { unlessRefused } from "../../data/error.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Passage } from "../../exercise/passages.ts";
import type { Screen } from "../../exercise/screen.ts";
import { exportPart, modelsPart } from "../../lab/parts.ts";
import { offersOf } from "../../ui/dialogs/export/offers.ts";

/** What Export adds to the screen. Its figures, their numbers, the formula and the data are on the screen already. */
export async function downloadsOf(engine: Remote, { view, data, allows }: Screen): Promise<Passage[]> {
  if (!allows(exportPart) || !allows(modelsPart)) return [];
  const { models = [], scripts, files = [] } = view;
  const passages: Passage[] = [];
  for (const offer of offersOf(engine, { stage: [], models, scripts, files, withoutData: true }, data.table)) {
    const text = "text" in offer ? await unlessRefused(Promise.resolve(offer.text())) : undefined;
    for (const line of text?.split("\n") ?? [])
      passages.push({
        part: modelsPart,
        where: `the export “${offer.label}”`,
        text: line.replaceAll(",", ", "),
        hasRows: true,
      });
  }
  return passages;
}
