import { BUILT_SYSTEM } from "./paths.ts";
import { listenOn } from "./port.ts";

/** Serves the built system in the sandbox's demo world until the process is stopped. */
export async function serve(wanted: number | undefined): Promise<void> {
  const { startSandbox } = await import("../sandbox/server/index.ts");
  const { url } = await listenOn(wanted, (port) => startSandbox({ system: BUILT_SYSTEM, port, world: "demo" }));
  console.log(`Fourfold's practice table is at ${url}\nIt saves nothing. Press Ctrl+C to stop.`);
}
