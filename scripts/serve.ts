import { fileURLToPath } from "node:url";
import { BUILT_SYSTEM } from "./paths.ts";
import { listenOn } from "./port.ts";

/** The practice table: the sample game, open at its first page. */
export const PRACTICE_TABLE = {
  system: BUILT_SYSTEM,
  world: "demo" as const,
  extraScripts: [fileURLToPath(new URL("greeting.js", import.meta.url))],
};

/** Serves the built system in the sandbox's demo world until the process is stopped. */
export async function serve(wanted: number | undefined): Promise<void> {
  const { startSandbox } = await import("../sandbox/server/index.ts");
  const { url } = await listenOn(wanted, (port) => startSandbox({ ...PRACTICE_TABLE, port }));
  console.log(`Fourfold's practice table is at ${url}\nIt saves nothing. Press Ctrl+C to stop.`);
}
