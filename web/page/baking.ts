// The app as one file with a scene or an activity inside it.
import template from "bundled:template";
import { gzipSync, strToU8 } from "fflate";
import { bakedId } from "../activity/opening.ts";
import { toBase117 } from "../core/base117.ts";
import type { Alone } from "./packed-parts.ts";

/** The app's parts and the script that unpacks them, as HTML. */
const scriptsOf = (app: ParentNode, without = ""): string =>
  Array.from(
    app.querySelectorAll(`script[data-part]:not([data-part="${without}"])`),
    ({ outerHTML }) => outerHTML,
  ).join("");

export function bake(stored: object, app: ParentNode = document): string {
  const json = JSON.stringify(stored).replaceAll("<", "\\u003c");
  const scripts = `<script type="application/json" id="${bakedId}">${json}</script>${scriptsOf(app)}`;
  return template.replace("<!-- script -->", () => scripts);
}

/** Without the lessons and the ready assignments, whose answers an assignment may share. */
export function bakeAlone(kind: Alone, stored: object, app: ParentNode = document): string {
  const packed = toBase117(gzipSync(strToU8(JSON.stringify(stored)), { level: 9, mtime: 0 }));
  const scripts = `<script type="application/octet-stream" data-part="${kind}">${packed}</script>${scriptsOf(app, "answers")}`;
  return template.replace("<!-- script -->", () => scripts);
}
