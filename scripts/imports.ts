import { posix } from "node:path";

/** The project's files, and Emscripten's headers, that a C++ or TypeScript source names. */
export function importsIn(file: string, source: string): string[] {
  const found = (pattern: RegExp): string[] => Array.from(source.matchAll(pattern), ([, path = ""]) => path);
  const beside = (path: string): string => posix.join(posix.dirname(file), path);
  return [
    ...found(/#include "(.+)"/g).map((path) => (path.includes("/") ? posix.join("cpp", path) : beside(path))),
    ...found(/#include <(emscripten.*)>/g),
    ...found(/\b(?:from |import |import\()"(\..+?)"/g).map(beside),
  ];
}

/** A chain of imports that ends where it began, if there is one. */
export function cycleIn(imports: Map<string, string[]>): string[] | undefined {
  const cleared = new Set<string>();
  const follow = (file: string, chain: string[]): string[] | undefined => {
    if (chain.includes(file)) return [...chain.slice(chain.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const next of imports.get(file) ?? []) {
      const cycle = follow(next, [...chain, file]);
      if (cycle) return cycle;
    }
    cleared.add(file);
    return undefined;
  };
  return [...imports.keys()].reduce<string[] | undefined>((found, file) => found ?? follow(file, []), undefined);
}
