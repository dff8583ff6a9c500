import "../element/define-extras.ts";
import { AuthorElement } from "./author-element.ts";
import { PublishDialog } from "./publish-dialog.ts";

customElements.define("chalkline-publish", PublishDialog);
customElements.define("chalkline-author", AuthorElement);
