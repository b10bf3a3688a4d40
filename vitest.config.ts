import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,sandbox,scripts}/**/*.test.ts"],
    testTimeout: 30_000,
    silent: "passed-only",
    // The cache would live in node_modules, which several checkouts may share.
    cache: false,
  },
});
