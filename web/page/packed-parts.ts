// The page holds its code as compressed parts, each in base 117 in a <script> that the browser does not run.
import { fromBase117 } from "../core/base117.ts";
import gunzip from "../core/gunzip.ts";
import type { Started } from "../engine/start-worker.ts";

/** What the unpacker hands to the app. The engine gets ready while the app is being unpacked. */
export type AppScript = HTMLScriptElement & {
  starting?: Promise<Started>;
  answers?: Record<string, unknown> | undefined;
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

/** The part of that name defines it. */
declare const unxz: (bytes: Uint8Array<ArrayBuffer>) => Response;

export const decompress = (bytes: Uint8Array<ArrayBuffer>): Response => unxz(bytes);

export const decoderScript = (): Promise<string> => gunzip(packedPart("unxz")).text();

export const textOf = (name: string): Promise<string> => decompress(packedPart(name)).text();

export const workerScript = async (decoder = decoderScript()): Promise<string> =>
  `${await decoder}\n${await textOf("engine")}`;

/** A library leaves itself on its script. */
export function runScript(text: string): unknown {
  const script = Object.assign(document.createElement("script"), { text });
  document.body.append(script);
  script.remove();
  return Reflect.get(script, "library");
}
