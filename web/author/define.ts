import "../element/define-extras.ts";
import "../student/define.ts";
import { AssignmentDialog } from "./assignment-dialog.ts";
import { AuthorElement } from "./author-element.ts";
import { PublishDialog } from "./publish-dialog.ts";

customElements.define("chalkline-publish", PublishDialog);
customElements.define("chalkline-issue", AssignmentDialog);
customElements.define("chalkline-author", AuthorElement);
