// The entry of dist/chalkline.js.
import "./too-old.ts";
import { PlotElement } from "../plot/plot-element.ts";
import { FileElement } from "../ui/controls/file-element.ts";
import { PlayerElement } from "../ui/controls/player.ts";
import { WaitingElement } from "../ui/controls/waiting.ts";
import { LabElement } from "./lab-element.ts";

// A course page may well load the script twice.
if (!customElements.get("chalkline-lab")) {
  customElements.define("chalkline-plot", PlotElement);
  customElements.define("chalkline-player", PlayerElement);
  customElements.define("chalkline-waiting", WaitingElement);
  customElements.define("chalkline-file", FileElement);
  customElements.define("chalkline-lab", LabElement);
}
