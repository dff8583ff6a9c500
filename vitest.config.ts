import { defineConfig } from "vitest/config";
import { excerptModule, excerptPrefix } from "./scripts/excerpts.ts";
import { fieldsOfLesson } from "./scripts/lessons.ts";

const isExcerpt = (id: string): boolean => id.startsWith(excerptPrefix);

export default defineConfig({
  // As in scripts/bundle.ts, a data set is imported as its text, a lesson as its fields, and a C++ function as its source.
  plugins: [
    { name: "csv", transform: (text, id) => (id.endsWith(".csv") ? `export default ${JSON.stringify(text)}` : null) },
    {
      name: "lessons",
      load: (id) => (id.endsWith(".md") ? `export default ${JSON.stringify(fieldsOfLesson(id))}` : null),
    },
    {
      name: "excerpts",
      resolveId: (id) => (isExcerpt(id) ? id : null),
      load: (id) => (isExcerpt(id) ? excerptModule(id) : null),
    },
  ],
});
