import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { attempts } from "./past-limits.ts";

// Caps that any refusal is far inside and that any attempt at the work is far outside, not a measure of speed.
const caps = { seconds: 30, megabytes: 700 };

test.each(Object.entries(attempts))("%s is refused by its limit", { timeout: 2000 * caps.seconds }, (name, [says]) => {
  const flags = ["--no-warnings", `--max-old-space-size=${caps.megabytes}`];
  const output = execFileSync(process.execPath, [...flags, "tests/web/past-limits.ts", name], {
    timeout: 1000 * caps.seconds,
  });
  const { code, message, megabytes } = JSON.parse(output);
  expect([code, message]).toEqual(["limit", expect.stringContaining(says)]);
  expect(megabytes).toBeLessThan(caps.megabytes);
});
