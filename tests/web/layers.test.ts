import { expect, test } from "vitest";
import { wrongImports } from "../../scripts/layers.ts";

test.each([
  ["web/plot/pen.ts", 'import { x } from "../engine/core.ts";'],
  ["web/engine/core.ts", 'import type { X } from "../scene/scene.ts";'],
  ["web/element/a/b.ts", 'void import("../../page/page.ts");'],
  ["web/labs/knn/lab.ts", 'export { x } from "../tree/lab.ts";'],
  ["web/labs/kit/lab.ts", 'import "../labs.ts";'],
  ["web/labs/knn/lab.ts", 'import x from "../../../build/engine/module.js";'],
  ["cpp/optimize/newton.cpp", '#include "models/tree.hpp"'],
  ["cpp/models/tree.cpp", "#include <emscripten/val.h>"],
])("%s may not say %s", (file, source) => expect(wrongImports(file, source)).toHaveLength(1));

test.each([
  ["web/page/page.ts", 'import "../data/table.ts";'],
  ["web/labs/knn/lab.ts", 'import { x } from "../kit/lab.ts";'],
  ["cpp/evaluate/map.cpp", '#include "data/table.hpp"'],
])("%s may say %s", (file, source) => expect(wrongImports(file, source)).toEqual([]));
