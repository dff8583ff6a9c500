// The page holds its code as gzipped parts, each in base64 in a <script> that the browser does not run.
import { strToU8 } from "fflate";
import type { Started } from "../engine/start-worker.ts";

/** The engine gets ready while the app is being unpacked. */
export type AppScript = HTMLScriptElement & { starting?: Promise<Started> };

export function packedPart(name: "app" | "module" | "worker"): Uint8Array<ArrayBuffer> {
  const { text } = document.querySelector(`script[data-part=${name}]`) as HTMLScriptElement;
  return strToU8(atob(text), true) as Uint8Array<ArrayBuffer>;
}

/** Those parts and the script that unpacks them, as HTML. */
export const ownScripts = (): string =>
  Array.from(document.querySelectorAll("script[data-part]"), ({ outerHTML }) => outerHTML).join("");
