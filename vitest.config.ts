import { defineConfig } from "vitest/config";
import { excerptModule, excerptPrefix } from "./scripts/excerpts.ts";
import { moduleOf } from "./scripts/text-imports.ts";

const isExcerpt = (id: string): boolean => id.startsWith(excerptPrefix);

const katex = 'export default async () => (await import("katex")).default;';

export default defineConfig({
  test: { maxWorkers: "100%" },
  plugins: [
    { name: "texts", load: moduleOf },
    {
      name: "katex",
      resolveId: (id) => (id === "bundled:katex" ? id : null),
      load: (id) => (id === "bundled:katex" ? katex : null),
    },
    {
      name: "excerpts",
      resolveId: (id) => (isExcerpt(id) ? id : null),
      load: (id) => (isExcerpt(id) ? excerptModule(id) : null),
    },
  ],
});
