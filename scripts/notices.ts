import { readdir, readFile } from "node:fs/promises";
import { build } from "esbuild";

/** The npm packages that end up in the built files, as the bundler finds them. */
async function bundledPackages(entryPoints: string[]): Promise<string[]> {
  const { metafile } = await build({
    entryPoints,
    outdir: "build",
    format: "esm",
    platform: "node",
    conditions: ["browser"],
    bundle: true,
    write: false,
    metafile: true,
    external: ["bundled:*", "cpp:*", "*.css", "*.csv", "*.md", "*.R", "*.py", "*.woff2"],
  });
  const kept = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return [...new Set(kept.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []))].sort();
}

async function licenceOf(folder: string): Promise<string> {
  const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  return (await readFile(`${folder}/${file}`, "utf8")).trim();
}

/** Our licence, the credits, and the licence of everything that is compiled or bundled in. */
export async function notices(...entries: string[]): Promise<string> {
  const users = new Map<string, string[]>();
  const emscripten = (await readdir(".tools/env/lib")).find((name) => name.startsWith("emscripten-"));
  const folders = [
    ["Emscripten", `.tools/env/lib/${emscripten}`],
    ...(await bundledPackages(entries)).map((folder) => [folder.replace(/.*node_modules\//, ""), folder]),
  ] as [name: string, folder: string][];
  for (const [name, folder] of folders) {
    const licence = await licenceOf(folder);
    users.set(licence, [...(users.get(licence) ?? []), name]);
  }
  const own = await Promise.all(["LICENSE", "docs/notices.md"].map((path) => readFile(path, "utf8")));
  return ["Chalkline", ...own, ...[...users].map(([licence, names]) => `## ${names.join(", ")}\n\n${licence}\n`)].join(
    "\n",
  );
}
