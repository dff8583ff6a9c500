import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  snapshotPathTemplate: "pictures/{arg}{ext}",
  updateSnapshots: process.env.PICTURES === "update" ? "changed" : "none",
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    offline: true,
    contextOptions: { reducedMotion: "reduce" },
    // With this hinting the headless shell sets text just as the full browser does.
    launchOptions: { executablePath: process.env.CHROME_PATH, args: ["--font-render-hinting=slight"] },
  },
});
