import { defineConfig } from "vitest/config";

/** These tests touch no global, so they share their modules, which are then loaded and compiled only once. */
const PURE = "src/{rules,importers}/**/*.test.ts";

export default defineConfig({
  test: {
    testTimeout: 30_000,
    // Vitest would leave one core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    silent: "passed-only",
    // The cache would live in node_modules, which several checkouts may share.
    cache: false,
    projects: [
      {
        extends: true,
        test: { name: "pure", include: [PURE], isolate: false, setupFiles: "scripts/setup/testing.ts" },
      },
      { extends: true, test: { name: "isolated", include: ["{src,sandbox,scripts}/**/*.test.ts"], exclude: [PURE] } },
    ],
  },
});
