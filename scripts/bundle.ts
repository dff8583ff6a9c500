import { execFileSync } from "node:child_process";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { type BuildOptions, build, type OnLoadResult, type Plugin, transform } from "esbuild";
import { toBase85 } from "../web/core/base85.ts";
import { excerptModule, excerptPrefix } from "./excerpts.ts";
import { fieldsOfLesson } from "./lessons.ts";
import { notices } from "./notices.ts";
import { run, TaskError } from "./shell.ts";

/** Past the first, a common upload limit, the build warns. Past the second it fails. */
const [aimedSize, largestSize] = [2_000_000, 2_300_000];

/** Puts the module and its types where the TypeScript imports them. */
export async function stageModule(): Promise<void> {
  await mkdir("build/engine", { recursive: true });
  await cp("build/wasm/module.js", "build/engine/module.js");
  const types = execFileSync("node", ["build/wasm/declarations.cjs"], { encoding: "utf8" });
  const start = "export default function start(options: object): Promise<object>;";
  await writeFile("build/engine/module.d.ts", `${types}${start}\n`);
}

/** Decodes only when asked, and several times as quickly as esbuild's own loader of bytes. */
const bytesModule = (bytes: Uint8Array): OnLoadResult => ({
  contents: `import { strToU8 } from "fflate"; export default () => strToU8(atob("${Buffer.from(bytes).toString("base64")}"), true);`,
  resolveDir: process.cwd(),
});

/** Reads the bytes from their own part of the page. */
const partModule = (name: string): OnLoadResult => ({
  contents: `import { packedPart } from "./web/page/packed-parts.ts"; export default () => packedPart("${name}");`,
  resolveDir: process.cwd(),
});

const textModule = (contents: string): OnLoadResult => ({ contents, loader: "text" });

/** Serves `import … from "bundled:<name>"`. */
const bundled = (modules: Record<string, OnLoadResult>): Plugin => ({
  name: "bundled",
  setup(plugin) {
    plugin.onResolve({ filter: /^bundled:/ }, ({ path }) => ({
      path: path.slice("bundled:".length),
      namespace: "bundled",
    }));
    plugin.onLoad({ filter: /./, namespace: "bundled" }, ({ path }) => modules[path] ?? textModule(""));
    plugin.onLoad({ filter: /\.woff2$/ }, async ({ path }) => bytesModule(await readFile(path)));
    plugin.onLoad({ filter: /\.md$/ }, ({ path }) => ({
      contents: JSON.stringify(fieldsOfLesson(path)),
      loader: "json",
    }));
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => textModule(await minifiedCss(path)));
  },
});

const excerpts: Plugin = {
  name: "excerpts",
  setup(plugin) {
    plugin.onResolve({ filter: new RegExp(`^${excerptPrefix}`) }, ({ path }) => ({ path, namespace: "excerpt" }));
    plugin.onLoad({ filter: /./, namespace: "excerpt" }, ({ path }) => ({ contents: excerptModule(path) }));
  },
};

/** In the page, whatever holds answers is read from a part of its own. `found` gets the contents of that part. */
const answersApart = (found: Record<string, unknown>): Plugin => ({
  name: "answers-apart",
  setup(plugin) {
    plugin.onLoad({ filter: /\.md$/ }, ({ path }) => {
      const name = relative("web", path);
      found[name] = fieldsOfLesson(path);
      const contents = `import { answers } from "./web/page/packed-parts.ts"; export default answers[${JSON.stringify(name)}];`;
      return { contents, loader: "js", resolveDir: process.cwd() };
    });
  },
});

/** Lit lists its versions on the global object, which belongs to the host page. It gets a stand-in. */
const litWithoutGlobals: Plugin = {
  name: "lit-without-globals",
  setup(plugin) {
    const standIn =
      "const hostless = { ShadowRoot, trustedTypes: globalThis.trustedTypes }, litPropertyMetadata = new WeakMap();";
    plugin.onLoad({ filter: /node_modules\/(@lit\/|lit-).*\.js$/ }, async ({ path }) => ({
      contents: standIn + (await readFile(path, "utf8")).replaceAll("globalThis", "hostless"),
    }));
  },
};

const minifiedCss = async (path: string): Promise<string> =>
  (await transform(await readFile(path, "utf8"), { loader: "css", minify: true })).code;

async function script(
  entry: string,
  modules: Parameters<typeof bundled>[0],
  options: BuildOptions = {},
): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    // An old browser must be able to read the element's script, to be told that it is too old.
    supported: { "regexp-lookbehind-assertions": false },
    legalComments: "none",
    loader: { ".csv": "text", ".R": "text", ".py": "text" },
    ...options,
    plugins: [...(options.plugins ?? []), bundled(modules), excerpts, litWithoutGlobals],
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** libdeflate packs 4 % tighter than zlib. */
const gzipped = (input: string | Uint8Array): Buffer =>
  execFileSync("libdeflate-gzip", ["-12", "-c"], { input, maxBuffer: 1e8 });

const commentOf = (credits: string): string => `/*!\n${credits.replaceAll("*/", "* /")}\n*/\n`;

/** For the CommonJS packages within a module. */
const requiring = 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';

export async function bundle(): Promise<void> {
  const credits = await notices("web/page/page.ts");
  const banner = commentOf(credits);
  const module = gzipped(await readFile("build/wasm/module.wasm"));
  const worker = gzipped(await script("web/engine/worker.ts", {}));
  const inScript = { module: bytesModule(module), worker: bytesModule(worker), notices: textModule(credits) };
  const inPage = { ...inScript, module: partModule("module"), worker: partModule("worker") };
  const style = (await Promise.all(["page", "front"].map((name) => minifiedCss(`web/page/${name}.css`)))).join("");
  const template = (await readFile("web/page/index.html", "utf8")).replace(
    "<!-- style -->",
    () => `<style>${style}</style>`,
  );
  const answers: Record<string, unknown> = {};
  const [command, element, library, app, unpacker] = await Promise.all([
    script(
      "web/cli/main.ts",
      { ...inScript, template: textModule(template) },
      { format: "esm", platform: "node", conditions: ["browser"], banner: { js: requiring } },
    ),
    script("web/element/define.ts", inScript),
    script("web/index.ts", inScript, { format: "esm", minify: false }),
    script(
      "web/page/start.ts",
      { ...inPage, template: textModule(template) },
      { charset: "utf8", plugins: [answersApart(answers)] },
    ),
    script("web/page/unpack.ts", {}, { target: "es2017" }),
  ]);
  // They are found in any order, and the same source must give the same file.
  const inOrder = Object.fromEntries(Object.entries(answers).sort(([a], [b]) => (a < b ? -1 : 1)));
  const parts = Object.entries({ app: gzipped(app), answers: gzipped(JSON.stringify(inOrder)), module, worker }).map(
    ([name, bytes]) => `<script type="application/gzip" data-part="${name}">${toBase85(bytes)}</script>`,
  );
  const scripts = `${parts.join("")}<script data-part="unpack">${unpacker}</script>`;
  const page = template.replace("<!-- script -->", () => scripts);
  const size = Buffer.byteLength(page);
  if (size > largestSize) throw new TaskError("dist/chalkline.html would be larger than 2.3 MB.");
  if (size > aimedSize) console.warn(`dist/chalkline.html has ${size} bytes, which is past the aim of 2 MB.`);

  await mkdir("dist", { recursive: true });
  await writeFile("dist/chalkline.html", page);
  // The byte order mark has it read as UTF-8, whatever the host page's encoding.
  await writeFile("dist/chalkline.js", `\ufeff${banner}${element}`);
  await cp("docs/course.html", "dist/course.html");
  await writeFile("dist/index.js", banner + library);
  const commandBanner = commentOf(await notices("web/cli/main.ts"));
  await writeFile("dist/cli.js", `#!/usr/bin/env node\n${commandBanner}${command}`, { mode: 0o755 });
}

/** The engine alone, from another build of the module, as `index.js` in that build's folder. */
export async function bundleEngineIn(folder: string): Promise<void> {
  const glue: Plugin = {
    name: "glue",
    setup: (plugin) =>
      plugin.onResolve({ filter: /build\/engine\/module\.js$/ }, () => ({ path: resolve(folder, "module.js") })),
  };
  const modules = { module: bytesModule(gzipped(await readFile(`${folder}/module.wasm`))) };
  await writeFile(`${folder}/index.js`, await script("web/index.ts", modules, { format: "esm", plugins: [glue] }));
}

export async function emitTypes(): Promise<void> {
  await rm("dist/types", { recursive: true, force: true });
  await run("tsc", ["--project", "scripts/tsconfig.types.json"]);
  await cp("build/engine/module.d.ts", "dist/types/build/engine/module.d.ts");
}
