import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { asData, asNumber } from "../common/data.ts";
import type { WorldSnapshot } from "../common/protocol.ts";
import type { Faults } from "./faults.ts";
import { isLocal, serveFile } from "./files.ts";
import { Hub } from "./hub.ts";
import { keepSaved, readWorld } from "./saved-world.ts";
import { demoWorld, emptyWorld } from "./starting-worlds.ts";
import type { Stats } from "./stats.ts";
import { readSystemFolder } from "./system-folder.ts";
import { World } from "./world.ts";

export type { WorldSnapshot } from "../common/protocol.ts";
export { type Seat, SEATS } from "../common/seats.ts";

export type StartingWorld = "demo" | "empty" | WorldSnapshot;

export interface SandboxOptions {
  /** The folder that holds `system.json`. */
  system: string;
  /** 0, the default, takes any free port. */
  port?: number;
  world?: StartingWorld;
  /** Deprecations warn, where they would throw. */
  lenient?: boolean;
  /** Paths of modules to run in each tab before the system's own. */
  extraScripts?: string[];
  /** Milliseconds for which each file is held back, as on a slow line. `faults.delay` slows the socket. */
  fileDelay?: number;
  /** A file to keep the world in. If it exists, its world is opened, and `world` is only what "Start over" brings. */
  saveTo?: string;
}

export interface Sandbox {
  url: string;
  close: () => Promise<void>;
  snapshot: () => WorldSnapshot;
  faults: Pick<Faults, "delay" | "drop" | "duplicate" | "cut" | "veto" | "failBatch" | "freeze" | "restore" | "clear">;
  stats: Stats;
}

/** Serves a system on 127.0.0.1. The client must be built first. */
export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { port = 0, world: start = "demo", lenient = false, extraScripts = [], fileDelay = 0, saveTo = "" } = options;
  const system = await readSystemFolder(options.system);
  const { manifest, packs } = system;
  const first = start === "demo" ? demoWorld(system) : { ...emptyWorld(), ...(start === "empty" ? {} : start) };
  const world = new World((saveTo && readWorld(saveTo)) || first, manifest);
  const save = saveTo ? keepSaved(world, saveTo) : undefined;
  const indexes = Object.fromEntries(
    Object.entries(packs).map(([pack, documents]) => [
      pack,
      documents.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder })),
    ]),
  );
  const hub = new Hub(world, first, {
    savedIn: saveTo,
    manifest,
    indexes,
    folders: system.folders,
    lenient,
    extraScripts: extraScripts.map((_, i) => `extra/${i}.mjs`),
  });

  const server = createServer((request, response) => {
    const frozen = isLocal(request) && /^\/frozen\/(\w+)$/.exec(request.url ?? "")?.[1];
    if (frozen) hub.faults.holdFrozen(frozen, () => response.end());
    else if (fileDelay) setTimeout(() => void serveFile(request, response, system, extraScripts), fileDelay);
    else void serveFile(request, response, system, extraScripts);
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const query = new URLSearchParams(request.url?.split("?")[1]);
    if (isLocal(request)) sockets.handleUpgrade(request, stream, head, (socket) => hub.join(socket, query));
    else stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${asNumber(asData(server.address()).port)}/`,
    snapshot: () => world.snapshot(),
    faults: hub.faults,
    stats: hub.stats,
    close: async () => {
      hub.faults.clear();
      save?.();
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
