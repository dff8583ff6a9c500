// Given to Node with --import.
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { moduleOf } from "../scripts/text-imports.ts";

registerHooks({
  load(url, context, next) {
    const source = url.startsWith("file:") && moduleOf(fileURLToPath(url));
    return source ? { format: "module", shortCircuit: true, source } : next(url, context);
  },
});
