// The scene that an element's attributes describe.
import { ChalklineError } from "../data/error.ts";
import { enforce } from "../data/limits.ts";
import { ownSource } from "../data/own.ts";
import { askToRead } from "../engine/connection.ts";
import { findLab } from "../labs/labs.ts";
import { type Parameter, sceneFrom, sceneNames } from "../scene/link.ts";
import type { Scene } from "../scene/scene.ts";

/** Other attributes, such as `class`, are the host's own. */
function namesFor(lab: string): string[] {
  return [...sceneNames.filter((name) => name !== "lab"), ...Object.keys(findLab(lab).options)];
}

export function sceneOfAttributes(element: Element, lab: string): Scene {
  const parameters = namesFor(lab).flatMap((name): Parameter[] => {
    const text = element.getAttribute(name);
    const isSwitch = findLab(lab).options[name]?.control.kind === "switch";
    return text === null ? [] : [[name, isSwitch && text === "" ? "true" : text]];
  });
  return sceneFrom([["lab", lab], ...parameters], findLab);
}

export const describesScene = (attribute: string, lab: string): boolean =>
  ["src", "encoding", ...namesFor(lab)].some((name) => name.toLowerCase() === attribute);

/** The scene with the table at `address` as its data, and what was assumed in reading that. */
export async function withDataAt(
  scene: Scene,
  address: string,
  encoding?: string,
): Promise<{ scene: Scene; notes: string[] }> {
  const failed = (why: string): never => {
    throw new ChalklineError("file", `The data at “${address}” could not be fetched: ${why}.`);
  };
  const unreachable = (): never => failed("it must be on this site, or on one that allows this site to read it");
  const response = await fetch(address).catch(unreachable);
  if (!response.ok) failed(`the server answered ${response.status}`);
  enforce("megabytes", Number(response.headers.get("content-length")) / 1e6, "The file has");
  const bytes = new Uint8Array(await response.arrayBuffer().catch(unreachable));
  const table = await askToRead(bytes, encoding ? { encoding } : {});
  const title = /([^/?#]*)([?#].*)?$/.exec(address.slice(-200))?.[1] || "Data";
  return { scene: { ...scene, data: ownSource(title, table) }, notes: table.notes };
}
