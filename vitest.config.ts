import { defineConfig } from "vitest/config";
import { excerptModule, excerptPrefix } from "./scripts/excerpts.ts";
import { moduleOf } from "./scripts/text-imports.ts";

const isExcerpt = (id: string): boolean => id.startsWith(excerptPrefix);

export default defineConfig({
  plugins: [
    { name: "texts", load: moduleOf },
    {
      name: "excerpts",
      resolveId: (id) => (isExcerpt(id) ? id : null),
      load: (id) => (isExcerpt(id) ? excerptModule(id) : null),
    },
  ],
});
