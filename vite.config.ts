import { defineConfig } from "vite";

// The system's script and style. scripts/build/ runs this, and adds the rest of the system around it.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  define: { "process.env.NODE_ENV": JSON.stringify("production") },
  build: {
    lib: { entry: "src/fourfold.ts", formats: ["es"], fileName: () => "fourfold.mjs", cssFileName: "fourfold" },
    target: "es2023",
    // For older browsers light-dark() would be rewritten, and would no longer follow Foundry's theme.
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
    sourcemap: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      // Foundry stores sheet choices by class name, and names hooks after classes.
      output: { keepNames: true, minify: true, comments: false, codeSplitting: false },
    },
  },
});
