// The page holds its code as compressed parts, each in base 117 in a <script> that the browser does not run.
import { fromBase117 } from "../core/base117.ts";
import gunzip from "../core/gunzip.ts";
import type { Started } from "../engine/start-worker.ts";

/** What the unpacker hands to the app. The engine gets ready while the app is being unpacked. */
export type AppScript = HTMLScriptElement & {
  starting?: Promise<Started>;
  answers?: Record<string, unknown> | undefined;
  decompress: (bytes: Uint8Array<ArrayBuffer>) => Response;
};

/** A file that opens on one thing, and on nothing else. */
export type Alone = "assignment" | "scorm";

const scriptOf = (name: string): HTMLScriptElement | null => document.querySelector(`script[data-part="${name}"]`);

export const hasPart = (name: Alone | "answers"): boolean => !!scriptOf(name);

export const packedPart = (name: string): Uint8Array<ArrayBuffer> =>
  fromBase117((scriptOf(name) as HTMLScriptElement).text);

/** The page itself bakes these in, and it has no xz to pack them with. */
export const bakedPart = <T>(name: Alone): Promise<T> => gunzip(packedPart(name)).json();

const app = document.currentScript as AppScript | null;

/** The lessons and the ready assignments, by path. They are a part by themselves, which a students' copy leaves out. */
export const answers = app?.answers ?? {};

export const decompress = (bytes: Uint8Array<ArrayBuffer>): Response => (app as AppScript).decompress(bytes);

/** Runs a library that the first picture need not wait for. It leaves itself on its script. */
export async function runPart(name: string): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { text: await decompress(packedPart(name)).text() });
  document.body.append(script);
  script.remove();
  return Reflect.get(script, "library");
}
