// The app as one file with a scene or an activity inside it.
import template from "bundled:template";
import { gzipSync, strToU8 } from "fflate";
import { bakedId } from "../activity/opening.ts";
import { toBase85 } from "../core/base85.ts";
import { type Alone, ownScripts } from "./packed-parts.ts";

export const bakedText = document.getElementById(bakedId)?.textContent ?? undefined;

export function bake(stored: object): string {
  const json = JSON.stringify(stored).replaceAll("<", "\\u003c");
  const scripts = `<script type="application/json" id="${bakedId}">${json}</script>${ownScripts()}`;
  return template.replace("<!-- script -->", () => scripts);
}

/** Without the lessons and the ready assignments, whose answers an assignment may share. */
export function bakeAlone(kind: Alone, stored: object): string {
  const packed = toBase85(gzipSync(strToU8(JSON.stringify(stored)), { level: 9, mtime: 0 }));
  const scripts = `<script type="application/gzip" data-part="${kind}">${packed}</script>${ownScripts("answers")}`;
  return template.replace("<!-- script -->", () => scripts);
}
