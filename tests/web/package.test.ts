import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the published types need no other package", () => {
  const cwd = mkdtempSync(join(tmpdir(), "chalkline-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync("dist/types", cwd, { recursive: true });
  const options = ["--strict", "--noEmit", "--module", "preserve", "--target", "es2022", "web/index.d.ts"];
  const { status, stdout } = spawnSync(resolve("node_modules/.bin/tsc"), options, { cwd, encoding: "utf8" });
  expect([status, stdout]).toEqual([0, ""]);
}, 30_000);
