// The entry of dist/chalkline.html, once unpack.ts has unpacked it.
import { warmUp } from "../engine/connection.ts";
import { takeOverKeys } from "../storage/reload.ts";
import { type AppScript, hasPart } from "./packed-parts.ts";

document.querySelector(".unstarted")?.remove();
takeOverKeys();
warmUp((document.currentScript as AppScript).starting);
if (hasPart("assignment")) void import("./assignment-page.ts");
else if (hasPart("scorm")) void import("./scorm-page.ts");
else void import("./page.ts");
