// The entry of dist/chalkline.html, once unpack.ts has unpacked it.
import { warmUp } from "../engine/connection.ts";
import type { AppScript } from "./packed-parts.ts";

document.querySelector(".unstarted")?.remove();
warmUp((document.currentScript as AppScript).starting);
void import("./page.ts");
