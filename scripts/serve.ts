import path from "node:path";
import { fileURLToPath } from "node:url";
import { lockFile } from "./lock.ts";
import { BUILT_SYSTEM } from "./paths.ts";
import { listenOn } from "./port.ts";

/** The practice table: the sample game, in the middle of its first scene. */
export const PRACTICE_TABLE = {
  system: BUILT_SYSTEM,
  world: "demo" as const,
  extraScripts: [fileURLToPath(new URL("greeting.js", import.meta.url))],
};

/** Serves the built system until the process is stopped, and keeps its world in `PRACTICE_WORLD`, or else in `file`. */
export async function serve(wanted: number | undefined, file: string): Promise<void> {
  const { startSandbox } = await import("../sandbox/server/index.ts");
  const world = path.resolve(process.env.PRACTICE_WORLD || file);
  const saveTo = lockFile(world) ? world : "";
  const { url, close } = await listenOn(wanted, (port) => startSandbox({ ...PRACTICE_TABLE, port, saveTo }));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signal, () => void close().finally(() => process.exit()));
  const saving = saveTo
    ? `Its world is saved in ${world}`
    : `It saves nothing: ${world} is in use or cannot be written.`;
  console.log(`Fourfold's practice table is at ${url}\n${saving}\nPress Ctrl+C to stop.`);
}
