import { MarkingElement } from "./marking-element.ts";
import { MendDialog } from "./mend-dialog.ts";

customElements.define("chalkline-mend", MendDialog);
customElements.define("chalkline-marking", MarkingElement);
