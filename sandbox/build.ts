import { fileURLToPath } from "node:url";
import { build } from "vite";
import { CLIENT_FOLDER } from "./server/files.ts";

/** Bundles the browser client into the folder that `startSandbox` serves. */
export async function buildSandbox(): Promise<void> {
  await build({
    configFile: false,
    root: fileURLToPath(new URL("client", import.meta.url)),
    base: "./",
    logLevel: "warn",
    build: {
      outDir: CLIENT_FOLDER,
      emptyOutDir: true,
      target: "es2023",
      // Hooks are named after classes, so the names must survive.
      minify: false,
      rolldownOptions: { output: { keepNames: true } },
      modulePreload: false,
      chunkSizeWarningLimit: 2000,
    },
  });
}
