// The app as one file with a scene or an activity inside it.
import template from "bundled:template";
import { bakedId } from "../lesson/opening.ts";
import { ownScripts } from "./packed-parts.ts";

export const bakedText = document.getElementById(bakedId)?.textContent ?? undefined;

export function bake(stored: object): string {
  const json = JSON.stringify(stored).replaceAll("<", "\\u003c");
  const scripts = `<script type="application/json" id="${bakedId}">${json}</script>${ownScripts()}`;
  return template.replace("<!-- script -->", () => scripts);
}
