// Which folder may import which.
import { globSync, readFileSync } from "node:fs";
import { cycleIn, importsIn } from "./imports.ts";
import { TaskError } from "./shell.ts";

const inFolder = (folder: string, names: string): string[] => names.split(" ").map((name) => `${folder}/${name}`);
const aboveLabs =
  "lab labs/kit workbench labs exercise questions activity lesson assignment runtime ui element student author marking page cli";

/** A folder may use those before it in one of these lists. */
const orders = [
  inFolder("cpp", "core numeric table formula data stats unsupervised derive learners validate landscape bindings"),
  inFolder("cpp", "core numeric table formula algebra bindings"),
  inFolder("cpp", "core numeric optimize learners validate landscape"),
  inFolder("web", `core data scene storage workspace ${aboveLabs}`),
  inFolder("web", `core data engine code learners export ${aboveLabs}`),
  inFolder("web", `core text plot view learners export ${aboveLabs}`),
  inFolder("web", `core data scene view learners ${aboveLabs}`),
  inFolder("web", "core data engine view"),
];

/** Each lab, learner or kind of question is a folder in one of these. They share through one folder, and only the list knows them all. */
const families = new Map([
  ["web/labs", { list: "labs.ts", shared: [] }],
  ["web/questions", { list: "all.ts", shared: ["kit", "kind.ts", "all.ts"] }],
  ["web/learners", { list: "all.ts", shared: ["glm", "ensembles.ts", "learner.ts", "shared.R", "shared.py"] }],
]);

const partOf = (path: string, depth: number): string => path.split("/").slice(0, depth).join("/");

const layerOf = (path: string): string => partOf(path, path.startsWith("web/labs/kit/") ? 3 : 2);

/** The folder of one C++ learner, if the path is in one. */
const learnerIn = (path: string): string | undefined => /^cpp\/learners\/(?!(?:glm|cart)\/)([^/]+)\//.exec(path)?.[1];

function isAllowed(from: string, to: string): boolean {
  const [user, used] = [layerOf(from), layerOf(to)];
  if (used === "web/workbench" && user !== used && to !== "web/workbench/index.ts") return false;
  if (to.startsWith("emscripten")) return user === "cpp/bindings";
  if (to.startsWith("build/")) return user === "web/engine";
  if (learnerIn(to)) return from === "cpp/learners/all.hpp" || learnerIn(from) === learnerIn(to);
  const family = user === used && families.get(user);
  if (family) {
    const open = [partOf(from, 3), ...family.shared.map((name) => `${user}/${name}`)];
    return from === `${user}/${family.list}` || open.includes(partOf(to, 3));
  }
  return user === used || orders.some((order) => order.slice(0, Math.max(0, order.indexOf(user))).includes(used));
}

export const wrongImports = (file: string, source: string): string[] =>
  importsIn(file, source).filter((path) => !isAllowed(file, path));

/** The linker would take two types of one name for the same, and say nothing. */
export function namesakesIn(sources: (readonly [file: string, source: string])[]): string[] {
  const homes = new Map<string, string>();
  return sources.flatMap(([file, source]) => {
    const space = /^namespace (\S+)/m.exec(source)?.[1];
    const named = /\.[ch]pp$/.test(file) ? source.replace(/^namespace \{.*?^\} {2}\/\/ namespace$/gms, "") : "";
    return Array.from(named.matchAll(/^(?:struct|class) (\w+) [:{]/gm), ([, name]) => {
      const home = homes.get(`${space}::${name}`);
      homes.set(`${space}::${name}`, file);
      return home ? [`${home} and ${file} both define ${name}.`] : [];
    }).flat();
  });
}

export function checkLayers(): void {
  const sources = globSync(["cpp/*/**/*.[ch]pp", "web/*/**/*.ts"]).map(
    (file) => [file, readFileSync(file, "utf8")] as const,
  );
  const faults = sources.flatMap(([file, source]) =>
    wrongImports(file, source).map((path) => `${file} may not import ${path}.`),
  );
  faults.push(...namesakesIn(sources));
  const cycle = cycleIn(new Map(sources.map(([file, source]) => [file, importsIn(file, source)])));
  if (cycle) faults.push(`These import each other: ${cycle.join(" → ")}.`);
  if (faults.length > 0) throw new TaskError([...faults, "See docs/architecture.md."].join("\n"));
}
