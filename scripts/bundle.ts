import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type OnLoadResult, type Plugin, transform } from "esbuild";
import { excerptModule, excerptPrefix } from "./excerpts.ts";
import { notices } from "./notices.ts";
import { run, TaskError } from "./shell.ts";

const largestPage = 2_000_000;

/** Puts the module where the TypeScript imports it. Embind types its strings as a union; we pass only strings. */
export async function stageModule(): Promise<void> {
  await mkdir("build/engine", { recursive: true });
  await cp("build/wasm/module.js", "build/engine/module.js");
  const types = await readFile("build/wasm/module.d.ts", "utf8");
  await writeFile(
    "build/engine/module.d.ts",
    types.replace(/^type EmbindString = .*$/m, "type EmbindString = string;"),
  );
}

/** Decodes only when asked, and several times as quickly as esbuild's own loader of bytes. */
const bytesModule = (bytes: Uint8Array): OnLoadResult => ({
  contents: `import { strToU8 } from "fflate"; export default () => strToU8(atob("${Buffer.from(bytes).toString("base64")}"), true);`,
  resolveDir: process.cwd(),
});

/** Serves `import … from "bundled:<name>"`. */
const bundled = (files: Record<string, string | Uint8Array>): Plugin => ({
  name: "bundled",
  setup(plugin) {
    plugin.onResolve({ filter: /^bundled:/ }, ({ path }) => ({
      path: path.slice("bundled:".length),
      namespace: "bundled",
    }));
    plugin.onLoad({ filter: /./, namespace: "bundled" }, ({ path }) => {
      const contents = files[path] ?? "";
      return typeof contents === "string" ? { contents, loader: "text" } : bytesModule(contents);
    });
    plugin.onLoad({ filter: /\.woff2$/ }, async ({ path }) => bytesModule(await readFile(path)));
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await minifiedCss(path), loader: "text" }));
  },
});

const excerpts: Plugin = {
  name: "excerpts",
  setup(plugin) {
    plugin.onResolve({ filter: new RegExp(`^${excerptPrefix}`) }, ({ path }) => ({ path, namespace: "excerpt" }));
    plugin.onLoad({ filter: /./, namespace: "excerpt" }, ({ path }) => ({ contents: excerptModule(path) }));
  },
};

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
  files: Parameters<typeof bundled>[0],
  options: BuildOptions = {},
): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    loader: { ".csv": "text" },
    plugins: [bundled(files), excerpts, litWithoutGlobals],
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

export async function bundle(): Promise<void> {
  const credits = await notices();
  const banner = `/*!\n${credits.replaceAll("*/", "* /")}\n*/\n`;
  const files = {
    module: gzipSync(await readFile("build/wasm/module.wasm"), { level: 9 }),
    worker: gzipSync(await script("web/engine/worker.ts", {}), { level: 9 }),
    notices: credits,
  };
  const style = await minifiedCss("web/page/page.css");
  const template = (await readFile("web/page/index.html", "utf8")).replace(
    "<!-- style -->",
    () => `<style>${style}</style>`,
  );
  const [element, library, app] = await Promise.all([
    script("web/element/define.ts", files),
    script("web/index.ts", files, { format: "esm", minify: false }),
    script("web/page/start.ts", { ...files, template }),
  ]);
  // Inside <script>, the text "<!--" changes how HTML finds the closing tag.
  const page = template.replace("<!-- script -->", () => `<script>${app.replaceAll("<!--", "\\x3C!--")}</script>`);
  if (Buffer.byteLength(page) > largestPage) throw new TaskError("dist/chalkline.html would be larger than 2 MB.");

  await mkdir("dist", { recursive: true });
  await writeFile("dist/chalkline.html", page);
  await writeFile("dist/chalkline.js", banner + element);
  await cp("docs/course.html", "dist/course.html");
  await writeFile("dist/index.js", banner + library);
}

/** The engine alone, from another build of the module, as `index.js` in that build's folder. */
export async function bundleEngineIn(folder: string): Promise<void> {
  const glue: Plugin = {
    name: "glue",
    setup: (plugin) =>
      plugin.onResolve({ filter: /build\/engine\/module\.js$/ }, () => ({ path: resolve(folder, "module.js") })),
  };
  const files = { module: gzipSync(await readFile(`${folder}/module.wasm`)) };
  await writeFile(
    `${folder}/index.js`,
    await script("web/index.ts", files, { format: "esm", plugins: [glue, bundled(files)] }),
  );
}

export async function emitTypes(): Promise<void> {
  await rm("dist/types", { recursive: true, force: true });
  await run("tsc", ["--project", "scripts/tsconfig.types.json"]);
  await cp("build/engine/module.d.ts", "dist/types/build/engine/module.d.ts");
}
