// The page holds its code as gzipped parts, each in base 85 in a <script> that the browser does not run.
import { fromBase85 } from "../core/base85.ts";
import type { Started } from "../engine/start-worker.ts";

/** The engine gets ready while the app is being unpacked. */
export type AppScript = HTMLScriptElement & {
  starting?: Promise<Started>;
  answers?: Record<string, unknown> | undefined;
};

/** A file that opens on one thing, and on nothing else. */
export type Alone = "assignment" | "scorm";

type Part = "app" | "answers" | "module" | "worker" | Alone;

const scriptOf = (name: Part): HTMLScriptElement | null => document.querySelector(`script[data-part=${name}]`);

export const hasPart = (name: Part): boolean => !!scriptOf(name);

export function packedPart(name: Part): Uint8Array<ArrayBuffer> {
  const { text } = scriptOf(name) as HTMLScriptElement;
  return fromBase85(text);
}

export function unpackedPart(name: Part): Response {
  return new Response(new Response(packedPart(name)).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** The lessons and the ready assignments, by path. They are a part by themselves, which a students' copy leaves out. */
export const answers = (document.currentScript as AppScript | null)?.answers ?? {};
