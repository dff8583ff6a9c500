import { execFileSync } from "node:child_process";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, relative, resolve } from "node:path";
import { type BuildOptions, build, type OnLoadResult, type Plugin, transform } from "esbuild";
import { toBase117 } from "../web/core/base117.ts";
import { excerptModule, excerptPrefix } from "./excerpts.ts";
import { fieldsOfLesson } from "./lessons.ts";
import { notices } from "./notices.ts";
import { gzipped, smallFont, tightened, xzipped } from "./packing.ts";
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

const codeModule = (contents: string): OnLoadResult => ({ contents, loader: "js", resolveDir: process.cwd() });

/** Decodes only when asked, and several times as quickly as esbuild's own loader of bytes. */
const bytesModule = (bytes: Uint8Array): OnLoadResult =>
  codeModule(
    `import { strToU8 } from "fflate"; export default () => strToU8(atob("${Buffer.from(bytes).toString("base64")}"), true);`,
  );

const fromPage = (name: string, code: string): OnLoadResult =>
  codeModule(`import { ${name} } from "./web/page/packed-parts.ts"; ${code}`);

/** Reads the bytes from their own part of the page. */
const partModule = (name: string): OnLoadResult =>
  fromPage("packedPart", `export default () => packedPart("${name}");`);

/** Runs that part of the page when it is first wanted. */
const libraryModule = (name: string): OnLoadResult =>
  fromPage("runScript, textOf", `let library; export default () => (library ??= textOf("${name}").then(runScript));`);

const textModule = (contents: string): OnLoadResult => ({ contents, loader: "text" });

/** Serves `import … from "bundled:<name>"`. */
const bundled = (modules: Record<string, OnLoadResult>): Plugin => ({
  name: "bundled",
  setup(plugin) {
    plugin.onResolve({ filter: /^bundled:/ }, ({ path }) => ({
      path: path.slice("bundled:".length),
      namespace: "bundled",
    }));
    // xz-decompress asks for it, and uses it only in a Node that has no streams of its own.
    plugin.onResolve({ filter: /^stream\/web$/ }, ({ path, importer }) =>
      importer.includes("xz-decompress") ? { path, namespace: "bundled" } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: "bundled" }, ({ path }) => modules[path] ?? textModule(""));
    plugin.onLoad({ filter: /\.woff2$/ }, async ({ path }) => bytesModule(await smallFont(path)));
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

/** In the page, fonts and whatever holds answers are read from parts of their own. This gathers what those hold. */
const partsApart = (answers: Record<string, unknown>, fonts: Record<string, Uint8Array>): Plugin => ({
  name: "parts-apart",
  setup(plugin) {
    plugin.onLoad({ filter: /\.md$/ }, ({ path }) => {
      const name = relative("web", path);
      answers[name] = fieldsOfLesson(path);
      return fromPage("answers", `export default answers[${JSON.stringify(name)}];`);
    });
    plugin.onLoad({ filter: /\.woff2$/ }, async ({ path }) => {
      fonts[basename(path)] = await smallFont(path);
      return partModule(basename(path));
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

/** Marked builds its patterns as it loads, which the first picture need not wait for. What is required is loaded only then. */
const markedOnFirstUse: Plugin = {
  name: "marked-on-first-use",
  setup(plugin) {
    const name = "marked-on-first-use";
    plugin.onResolve({ filter: /^marked$/, namespace: "file" }, () => ({ path: name, namespace: name }));
    const later = (call: string): string => `export const ${call} = (...given) => require("marked").${call}(...given);`;
    plugin.onLoad({ filter: /./, namespace: name }, () => codeModule(["lexer", "walkTokens"].map(later).join("")));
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

const commentOf = (credits: string): string => `/*!\n${credits.replaceAll("*/", "* /")}\n*/\n`;

/** For the CommonJS packages within a module. */
const requiring = 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';

/** They are found in any order, and the same source must give the same file. */
const inOrder = <T>(found: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(found).sort(([a], [b]) => (a < b ? -1 : 1)));

const gunzip = codeModule('export { default } from "./web/core/gunzip.ts";');

/** The scripts of chalkline.html. */
async function pageScripts(wasm: Uint8Array, texts: Record<string, OnLoadResult>): Promise<string> {
  const [answers, fonts]: [Record<string, unknown>, Record<string, Uint8Array>] = [{}, {}];
  const modules = {
    ...texts,
    module: partModule("module"),
    worker: fromPage("workerScript", "export default workerScript;"),
    service: libraryModule("engine"),
    decompress: fromPage("decompress", "export default decompress;"),
    katex: libraryModule("katex"),
  };
  const [app, katex, engine, decoder, unpacker] = await Promise.all([
    script("web/page/start.ts", modules, { charset: "utf8", plugins: [partsApart(answers, fonts), markedOnFirstUse] }),
    script(
      "bundled:entry",
      { entry: codeModule('import katex from "katex"; document.currentScript.library = katex;') },
      { charset: "utf8" },
    ),
    script("web/page/engine-part.ts", { decompress: codeModule("export default unxz;") }, { charset: "utf8" }),
    script("web/page/unxz.ts", {}),
    script("web/page/unpack.ts", {}, { target: "es2017" }),
  ]);
  const parts = {
    unxz: gzipped(decoder),
    engine: xzipped(tightened(engine)),
    app: xzipped(tightened(app)),
    answers: xzipped(JSON.stringify(inOrder(answers))),
    module: xzipped(wasm),
    katex: xzipped(tightened(katex)),
    ...inOrder(fonts),
  };
  const packed = Object.entries(parts).map(
    ([name, bytes]) => `<script type="application/octet-stream" data-part="${name}">${toBase117(bytes)}</script>`,
  );
  return `${packed.join("")}<script data-part="unpack">${unpacker}</script>`;
}

export async function bundle(): Promise<void> {
  const credits = await notices("web/page/page.ts", "web/engine/service.ts", "katex");
  const banner = commentOf(credits);
  const wasm = await readFile("build/wasm/module.wasm");
  const worker = codeModule('import { work } from "./web/engine/worker.ts"; work();');
  const inScript = {
    module: bytesModule(gzipped(wasm)),
    packed: bytesModule(gzipped(await script("bundled:entry", { entry: worker, decompress: gunzip }))),
    worker: codeModule(
      'import packed from "bundled:packed"; import gunzip from "bundled:decompress"; export default () => gunzip(packed()).text();',
    ),
    service: codeModule('export default async () => (await import("./web/engine/service.ts")).serve;'),
    decompress: gunzip,
    katex: codeModule('export default async () => (await import("katex")).default;'),
    notices: textModule(credits),
  };
  const style = await minifiedCss("web/page/page.css");
  const template = (await readFile("web/page/index.html", "utf8")).replace(
    "<!-- style -->",
    () => `<style>${style}</style>`,
  );
  const [command, element, library, scripts] = await Promise.all([
    script(
      "web/cli/main.ts",
      { ...inScript, template: textModule(template) },
      { format: "esm", platform: "node", conditions: ["browser"], banner: { js: requiring } },
    ),
    script("web/element/define.ts", inScript),
    script("web/index.ts", inScript, { format: "esm", minify: false }),
    pageScripts(wasm, { notices: inScript.notices, template: textModule(template) }),
  ]);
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
  const commandBanner = commentOf(await notices("web/cli/main.ts", "web/engine/service.ts", "katex"));
  await writeFile("dist/cli.js", `#!/usr/bin/env node\n${commandBanner}${command}`, { mode: 0o755 });
}

/** The engine alone, from another build of the module, as `index.js` in that build's folder. */
export async function bundleEngineIn(folder: string): Promise<void> {
  const glue: Plugin = {
    name: "glue",
    setup: (plugin) =>
      plugin.onResolve({ filter: /build\/engine\/module\.js$/ }, () => ({ path: resolve(folder, "module.js") })),
  };
  const modules = { module: bytesModule(gzipped(await readFile(`${folder}/module.wasm`))), decompress: gunzip };
  await writeFile(`${folder}/index.js`, await script("web/index.ts", modules, { format: "esm", plugins: [glue] }));
}

export async function emitTypes(): Promise<void> {
  await rm("dist/types", { recursive: true, force: true });
  await run("tsc", ["--project", "scripts/tsconfig.types.json"]);
  await cp("build/engine/module.d.ts", "dist/types/build/engine/module.d.ts");
}
