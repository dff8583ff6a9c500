import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const cli = resolve("dist/cli.js");

test("the command serves the built files, and nothing else, from any folder", async () => {
  const server = spawn("node", [cli, "--port", "0"], { cwd: tmpdir() });
  onTestFinished(() => server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, "data")));
  expect(await (await fetch(address)).text()).toContain("<title>Chalkline</title>");
  expect((await fetch(`${address}package.json`)).status).toBe(404);
}, 30_000);

test("a faulty port is refused by name", () => {
  const { status, stderr } = spawnSync("node", [cli, "--port", "http"], { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("--port needs a number")]);
}, 30_000);

test("the published types need no other package", () => {
  const cwd = mkdtempSync(join(tmpdir(), "chalkline-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync("dist/types", cwd, { recursive: true });
  const options = ["--strict", "--noEmit", "--module", "preserve", "--target", "es2022", "web/index.d.ts"];
  const { status, stdout } = spawnSync(resolve("node_modules/.bin/tsc"), options, { cwd, encoding: "utf8" });
  expect([status, stdout]).toEqual([0, ""]);
}, 30_000);
