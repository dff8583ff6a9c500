import { expect, test } from "vitest";
import { cycleIn } from "../../scripts/imports.ts";
import { namesakesIn, wrongImports } from "../../scripts/layers.ts";

test.each([
  ["web/plot/pen.ts", 'import { x } from "../engine/core.ts";'],
  ["web/engine/core.ts", 'import type { X } from "../scene/scene.ts";'],
  ["web/element/a/b.ts", 'void import("../../page/page.ts");'],
  ["web/labs/knn/lab.ts", 'export { x } from "../tree/lab.ts";'],
  ["web/labs/kit/lab.ts", 'import "../labs.ts";'],
  ["web/labs/knn/lab.ts", 'import x from "../../../build/engine/module.js";'],
  ["cpp/optimize/newton.cpp", '#include "learners/fit.hpp"'],
  ["cpp/learners/fit.cpp", "#include <emscripten/val.h>"],
  ["cpp/validate/map.cpp", '#include "learners/tree/tree.hpp"'],
  ["cpp/learners/knn/knn.cpp", '#include "learners/tree/tree.hpp"'],
  ["web/marking/marker.ts", 'import "../workbench/measures.ts";'],
  ["web/lab/view.ts", 'import "../labs/kit/fits.ts";'],
  ["web/learners/knn/r.ts", 'import "../tree/r.ts";'],
])("%s may not say %s", (file, source) => expect(wrongImports(file, source)).toHaveLength(1));

test.each([
  ["web/page/page.ts", 'import "../data/table.ts";'],
  ["web/labs/knn/lab.ts", 'import { x } from "../kit/lab.ts";'],
  ["cpp/validate/map.cpp", '#include "table/table.hpp"'],
])("%s may say %s", (file, source) => expect(wrongImports(file, source)).toEqual([]));

test("a cycle of imports is found, and two ways to one file are not one", () => {
  const imports = { a: ["b", "c"], b: ["d"], c: ["d"], d: [] };
  expect(cycleIn(new Map(Object.entries(imports)))).toBeUndefined();
  expect(cycleIn(new Map(Object.entries({ ...imports, d: ["c"] })))).toEqual(["d", "c", "d"]);
});

test("two C++ types may share a name only if one is private to its file", () => {
  const open = "namespace chalkline {\nstruct Votes {\n};\n}";
  const closed = "namespace chalkline {\nnamespace {\nclass Votes {\n};\n}  // namespace\n}";
  const beside = (other) =>
    namesakesIn([
      ["a.hpp", open],
      ["b.cpp", other],
    ]);
  expect(beside(open)).toEqual(["a.hpp and b.cpp both define Votes."]);
  expect(beside(closed)).toEqual([]);
});
