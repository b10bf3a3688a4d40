import { readdir, readFile, realpath } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { SystemFolder } from "./system-folder.ts";

export const CLIENT_FOLDER = fileURLToPath(new URL("../../dist/sandbox", import.meta.url));

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** True if the request names this server and comes from its own pages, which shuts out other sites. */
export function isLocal({ headers: { host = "", origin }, socket }: IncomingMessage): boolean {
  const hosts = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`];
  return hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

async function readInside(folder: string, path: string): Promise<Buffer> {
  const file = await realpath(join(folder, path));
  if (!file.startsWith((await realpath(folder)) + sep)) throw new Error("Outside the served folder");
  return readFile(file);
}

/** What the file browser shows of a folder in the system's. For any other, it shows the system's own. */
async function listFolder(wanted: string, { path, manifest }: SystemFolder): Promise<string> {
  const root = `systems/${manifest.id}`;
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  const all = entries.map((entry) => ({
    folder: [root, ...relative(path, entry.parentPath).split(sep)].filter(Boolean).join("/"),
    entry,
  }));
  const target = all.some(({ folder }) => folder === wanted) ? wanted : root;
  const list = (dirs: boolean): string[] =>
    all
      .filter(({ folder, entry }) => folder === target && entry.isDirectory() === dirs)
      .map(({ entry }) => `${target}/${entry.name}`)
      .toSorted();
  return JSON.stringify({ target, dirs: list(true), files: list(false) });
}

async function read(path: string, system: SystemFolder, extraScripts: string[]): Promise<Buffer | string> {
  const prefix = `/systems/${system.manifest.id}/`;
  if (path.startsWith(prefix)) return readInside(system.path, path.slice(prefix.length));
  const pack = system.packs[/^\/packs\/([\w-]+)\.json$/.exec(path)?.[1] ?? ""];
  if (Array.isArray(pack)) return JSON.stringify(pack);
  const script = extraScripts[Number(/^\/extra\/(\d+)\.mjs$/.exec(path)?.[1])];
  if (script) return readFile(script);
  return readInside(CLIENT_FOLDER, path);
}

export async function serveFile(
  request: IncomingMessage,
  response: ServerResponse,
  system: SystemFolder,
  extraScripts: string[],
): Promise<void> {
  const send = (status: number, type: string, body: Buffer | string): void => {
    response.writeHead(status, {
      "content-type": type,
      "x-content-type-options": "nosniff",
      "cache-control": "no-cache",
    });
    response.end(body);
  };
  if (!isLocal(request)) return send(403, "text/plain", "The sandbox answers only its own pages.");
  try {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://127.0.0.1");
    let path = decodeURIComponent(pathname);
    if (path === "/files")
      return send(200, "application/json", await listFolder(searchParams.get("folder") ?? "", system));
    if (path === "/") return send(200, "text/html; charset=utf-8", await readInside(CLIENT_FOLDER, "index.html"));
    // Foundry's own art is not ours to ship: one drawing stands in for all of it but the default portrait.
    if (path.startsWith("/icons/") && path !== "/icons/svg/mystery-man.svg") path = "/icons/placeholder.svg";
    send(200, CONTENT_TYPES[extname(path)] ?? "text/plain; charset=utf-8", await read(path, system, extraScripts));
  } catch {
    send(404, "text/plain", "Not found");
  }
}
