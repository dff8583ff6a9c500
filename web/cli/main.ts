// The entry of dist/cli.js.
import "./browser-globals.ts";
import { setMaxListeners } from "node:events";
import { parseArgs } from "node:util";
import { ChalklineError } from "../data/error.ts";
import { most } from "../exercise/fields.ts";
import { build } from "./build.ts";
import { check } from "./check.ts";
import { isFolder } from "./disk.ts";
import { mark } from "./mark.ts";
import { serve } from "./serve.ts";
import { UsageError } from "./terminal.ts";

// Each call that waits for the engine listens to one signal, and Node takes more than ten for a leak.
setMaxListeners(0);

const usage = `Usage:
  chalkline check PATH… [--variants N]     Tries every step and variant of the activities in these files or folders.
  chalkline build PATH --out DIR           Makes DIR/index.html for students. A master and key go in DIR-private/.
  chalkline mark MASTER FILES… --out DIR   Marks hand-ins, in zips, folders or files, and writes gradebooks and feedback.
  chalkline [PATH] [--port N]              Serves Chalkline, or an activity that is built again at each save.`;

function wholeNumber(name: string, given: string, [least, greatest]: [number, number]): number {
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= greatest) return Number(given);
  throw new UsageError(`--${name} needs a number from ${least} to ${greatest}, not “${given}”.`);
}

function parsed() {
  const text = { type: "string" } as const;
  try {
    return parseArgs({
      allowPositionals: true,
      options: { port: text, out: text, variants: text, help: { type: "boolean", short: "h" } },
    });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

async function oneActivity([path, other]: string[]): Promise<string> {
  if (path === undefined || other !== undefined || (await isFolder(path)))
    throw new UsageError("Name the file of one activity.");
  return path;
}

/** Whether it went well; or nothing, for a server, which goes on. */
async function run(): Promise<boolean | undefined> {
  const { values, positionals } = parsed();
  const [command = "", ...paths] = positionals;
  if (values.help) {
    console.log(usage);
    return true;
  }
  const allowed = { check: "variants", build: "out", mark: "out" }[command] ?? "port";
  const stray = Object.keys(values).find((name) => name !== allowed);
  if (stray) throw new UsageError(`--${stray} does not go with this command.`);
  const { out = "", variants, port = "8080" } = values;
  if (allowed === "out" && !out) throw new UsageError("Say where to put the files, with --out DIR.");
  if (command === "build") return build(await oneActivity(paths), out);
  if (command === "check" && paths.length === 0) throw new UsageError("Name the files or folders to check.");
  if (command === "check")
    return check(paths, variants === undefined ? undefined : wholeNumber("variants", variants, [1, most.variants]));
  if (command === "mark" && paths[0] === undefined) throw new UsageError("Name the master, and then the hand-ins.");
  if (command === "mark") return mark(paths[0] as string, paths.slice(1), out);
  if (command && !/[./\\]/.test(command)) throw new UsageError(`There is no command “${command}”.`);
  await serve(wholeNumber("port", port, [0, 65535]), command ? await oneActivity(positionals) : undefined);
  return undefined;
}

const wentWell = await run().catch((error) => {
  if (error instanceof UsageError) console.error(`${error.message}\n\n${usage}`);
  else console.error(error instanceof ChalklineError ? error.message : error);
  return false;
});
// The engine's thread would keep the process alive. What is still on its way to a pipe goes first.
if (wentWell !== undefined) process.stdout.write("", () => process.exit(Number(!wentWell)));
