// The app as one file with a scene or an activity inside it.
import template from "bundled:template";
import { bakedId } from "../lesson/opening.ts";

// Read at once: it is known only while the script first runs.
const code = (document.currentScript as HTMLScriptElement).text;

export const bakedText = document.getElementById(bakedId)?.textContent ?? undefined;

export function bake(stored: object): string {
  const json = JSON.stringify(stored).replaceAll("<", "\\u003c");
  const scripts = `<script type="application/json" id="${bakedId}">${json}</script><script>${code}</script>`;
  return template.replace("<!-- script -->", () => scripts);
}
