import { AssignmentElement } from "./assignment-element.ts";

customElements.define("chalkline-assignment", AssignmentElement);
