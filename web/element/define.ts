// The entry of dist/chalkline.js.
import { PlotElement } from "../plot/plot-element.ts";
import { ExportDialog } from "./dialogs/export-dialog.ts";
import { ImportDialog } from "./dialogs/import-dialog.ts";
import { ShareDialog } from "./dialogs/share-dialog.ts";
import { SummaryDialog } from "./dialogs/summary-dialog.ts";
import { LabElement } from "./lab-element.ts";
import { LessonElement } from "./lesson/lesson-element.ts";
import { loadMathFonts } from "./math.ts";
import { PlayerElement } from "./player.ts";

// A course page may well load the script twice.
if (!customElements.get("chalkline-lab")) {
  loadMathFonts();
  customElements.define("chalkline-plot", PlotElement);
  customElements.define("chalkline-player", PlayerElement);
  customElements.define("chalkline-import", ImportDialog);
  customElements.define("chalkline-export", ExportDialog);
  customElements.define("chalkline-share", ShareDialog);
  customElements.define("chalkline-summary", SummaryDialog);
  customElements.define("chalkline-lesson", LessonElement);
  customElements.define("chalkline-lab", LabElement);
}
