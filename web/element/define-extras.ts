// Imported when one of these is first opened, so that setting them up does not delay the first plot.
import { ExportDialog } from "./dialogs/export-dialog.ts";
import { ImportDialog } from "./dialogs/import-dialog.ts";
import { ShareDialog } from "./dialogs/share-dialog.ts";
import { SummaryDialog } from "./dialogs/summary-dialog.ts";
import { LessonElement } from "./lesson/lesson-element.ts";

customElements.define("chalkline-import", ImportDialog);
customElements.define("chalkline-export", ExportDialog);
customElements.define("chalkline-share", ShareDialog);
customElements.define("chalkline-summary", SummaryDialog);
customElements.define("chalkline-lesson", LessonElement);
