// The entry of dist/chalkline.html, once unpack.ts has unpacked it.
import { warmUp } from "../engine/connection.ts";
import { takeOverKeys } from "../storage/keys-over-reload.ts";
import { type AppScript, hasPart } from "./packed-parts.ts";

takeOverKeys();
warmUp((document.currentScript as AppScript).starting);

function opened(): Promise<unknown> {
  if (hasPart("assignment")) return import("./assignment-page.ts");
  return hasPart("scorm") ? import("./scorm-page.ts") : import("./page.ts").then(({ started }) => started);
}

void opened().then(() => document.querySelector(".unstarted")?.remove());
