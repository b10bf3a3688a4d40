import { defineConfig } from "vite";

// Foundry stores sheet choices by class name, and names hooks after classes.
const keepNames = { class: true, function: false };

// The system's script and style. scripts/build/ runs this, and adds the rest of the system around it.
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  define: { "process.env.NODE_ENV": JSON.stringify("production") },
  build: {
    lib: { entry: "src/fourfold.ts", formats: ["es"], fileName: () => "fourfold.mjs", cssFileName: "fourfold" },
    target: "es2023",
    minify: false,
    cssMinify: true,
    // For older browsers light-dark() would be rewritten, and would no longer follow Foundry's theme.
    cssTarget: ["chrome123", "firefox128", "safari17.5"],
    sourcemap: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      // Styles name fonts and pictures as they lie in the built system.
      external: [/^assets\//],
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
        comments: false,
        // What start-up needs is one chunk, which compresses best. It is not the entry file, because a host may add a
        // query string to that, and a later chunk that imported it would run it again.
        codeSplitting: {
          groups: [{ name: "start", tags: ["$initial"], test: /[/\\]src[/\\]\w+[/\\]/ }],
        },
        chunkFileNames: "chunks/[name]-[hash].mjs",
      },
    },
  },
});
