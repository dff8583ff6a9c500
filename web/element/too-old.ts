// In a browser that is too old, this takes the element's name before the rest of the script can fail.
import { isTooOld, tooOldText } from "./browser-support.ts";

if (isTooOld() && !customElements.get("chalkline-lab")) {
  customElements.define(
    "chalkline-lab",
    class extends HTMLElement {
      constructor() {
        super();
        this.attachShadow({ mode: "open" }).textContent = tooOldText;
      }
    },
  );
}
