// Imported when one of these is first opened, so that setting them up does not delay the first plot.
import { ExportDialog } from "../ui/dialogs/export/export-dialog.ts";
import { ImportDialog } from "../ui/dialogs/import/import-dialog.ts";
import { ShareDialog } from "../ui/dialogs/share/share-dialog.ts";
import { SummaryDialog } from "../ui/dialogs/summary-dialog.ts";
import { ActivityElement } from "../ui/lesson/activity-element.ts";
import { LessonElement } from "../ui/lesson/lesson-element.ts";

customElements.define("chalkline-import", ImportDialog);
customElements.define("chalkline-export", ExportDialog);
customElements.define("chalkline-share", ShareDialog);
customElements.define("chalkline-summary", SummaryDialog);
customElements.define("chalkline-lesson", LessonElement);
customElements.define("chalkline-activity", ActivityElement);
