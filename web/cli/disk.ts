// Reading and writing files, with refusals that name the file.
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ChalklineError } from "../data/error.ts";
import { asSaved } from "../ui/dialogs/download.ts";

const causes: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder.",
  EACCES: "You have no permission to use it.",
  ENOTDIR: "A part of its path is a file, and not a folder.",
  EEXIST: "A part of its path is a file, and not a folder.",
};

const refusal =
  (subject: string) =>
  ({ code = "", message }: NodeJS.ErrnoException): never => {
    throw new ChalklineError("file", subject + (causes[code] ?? message));
  };

export const bytesAt = (path: string): Promise<Uint8Array<ArrayBuffer>> => readFile(path).catch(refusal(""));

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(refusal(`${path}: `))).isDirectory();

/** At any depth and in a fixed order, by their paths within it. Hidden ones and packages are passed over. */
export async function filesUnder(folder: string): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(refusal(`${folder}: `))) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    const inside = entry.isDirectory() && (await filesUnder(join(folder, entry.name)));
    found.push(...(inside ? inside.map((path) => `${entry.name}/${path}`) : [entry.name]));
  }
  return found.sort();
}

export async function save(folder: string, name: string, contents: string | Blob): Promise<string> {
  const path = join(folder, name);
  const bytes = typeof contents === "string" ? asSaved(contents, name) : new Uint8Array(await contents.arrayBuffer());
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFile(path, bytes))
    .catch(refusal(`${path}: `));
  return path;
}

/** One that the package brings, beside the command itself. */
export const builtFile = (name: string): Promise<string> => readFile(new URL(name, import.meta.url), "utf8");
