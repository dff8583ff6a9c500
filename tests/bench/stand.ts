// What every part of the benchmark runs on: Chromium, a loopback server for its scripts, and Python.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { csvOf, keyOf, mapCells, sample } from "./sample.ts";

export const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });

const [{ text: inPage }] = buildSync({
  entryPoints: ["tests/bench/in-page.ts"],
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;

const files = {
  "/": () => '<!doctype html><script type="module" src="/in-page.js"></script>',
  "/in-page.js": () => inPage,
  "/chalkline.js": () => readFileSync("dist/index.js"),
  "/scalar.js": () => readFileSync("build/scalar/index.js"),
};
const types = { js: "text/javascript", wasm: "application/wasm" };

const server = createServer(async ({ url }, response) => {
  const webR = () =>
    readFile(`tests/bench/node_modules/webr/dist/${url.slice("/webr/".length)}`).catch(() => undefined);
  const body = url.startsWith("/webr/") && !url.includes("..") ? await webR() : files[url]?.();
  // Isolation gives webR its faster channel, and the page a finer clock.
  response.writeHead(body ? 200 : 404, {
    "content-type": types[url.split(".").at(-1)] ?? "text/html",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  });
  response.end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");

export async function benchPage() {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
}

export async function inChromium(request, page) {
  const { answer, ...rest } = await page.evaluate((each) => window.measure(each), request);
  return { ...rest, answer: answer.length > 0 ? JSON.parse(answer) : [] };
}

const oneThread = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
/** A program that answers a line with a line of JSON. */
function peer(program, script) {
  const child = spawn(`.tools/peers/bin/${program}`, [script], {
    env: { ...process.env, ...oneThread },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { input: child.stdin, reply: async () => JSON.parse((await lines.next()).value) };
}

const [python, r] = [peer("python", "tests/bench/scikit_learn.py"), peer("Rscript", "tests/bench/peers.R")];

export const scikitLearnVersion = await python.reply();

const written = new Set();

function fileFor(request) {
  const file = `build/bench/${keyOf(request)}`;
  mkdirSync("build/bench", { recursive: true });
  if (!written.has(file)) writeFileSync(file, request.spelling ? csvOf(request) : sample(request));
  written.add(file);
  return file;
}

export function inPython(request) {
  python.input.write(`${JSON.stringify({ ...request, file: fileFor(request), cells: mapCells })}\n`);
  return python.reply();
}

export function inR(request) {
  r.input.write(`${request.side} ${fileFor(request)} ${request.rows}\n`);
  return r.reply();
}

export async function close() {
  for (const { input } of [python, r]) input.end();
  await browser.close();
  server.close();
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const rounded = (value) => Number(value.toPrecision(3));

export const verdict = (holds) => (holds ? "met" : "MISSED");
