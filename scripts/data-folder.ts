import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { UserError } from "./errors.ts";
import { isFolder } from "./folders.ts";
import { readJson } from "./json.ts";

const ADVICE = `Name it with --data-path DIR. Foundry shows it as "User Data Path" in its configuration.`;

/** Where Foundry keeps user data unless told otherwise, in the order that it tries them. */
export function usualFolders(platform = process.platform, home = os.homedir(), env = process.env): string[] {
  if (platform === "win32") return [path.join(env.LOCALAPPDATA ?? path.join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [path.join(home, "Library/Application Support/FoundryVTT")];
  const share = env.XDG_DATA_HOME || path.join(home, ".local/share");
  return [path.join(share, "FoundryVTT"), path.join(home, "FoundryVTT"), "/local/FoundryVTT"];
}

/** When a user moves their data, the usual folder keeps a note of where it went. */
function followMove(folder: string): string {
  const options = path.join(folder, "Config/options.json");
  const dataPath = fs.existsSync(options) ? readJson(options).dataPath : null;
  return typeof dataPath === "string" ? path.resolve(folder, dataPath) : folder;
}

/** The `Data` folder of the first of these user data folders that has one. */
export function findDataFolder(candidates = usualFolders()): string {
  const folders = candidates.map(followMove);
  const found = folders.map((folder) => path.join(folder, "Data")).find(isFolder);
  if (found) return found;
  throw new UserError(`Found no Foundry data folder. Looked in:\n  ${folders.join("\n  ")}\n${ADVICE}`);
}

/** The `Data` folder that a user means by a user data folder (in use, or still empty), or by `Data` itself. */
export function namedDataFolder(folder: string): string {
  if (!isFolder(folder)) throw new UserError(`There is no Foundry data folder at ${folder}: no such folder.`);
  const data = path.join(folder, "Data");
  if (isFolder(data)) return data;
  if (path.basename(folder) === "Data") return folder;
  if (fs.readdirSync(folder).length === 0) return data;
  throw new UserError(`${folder} is not a Foundry data folder: it has no "Data" folder inside.\n${ADVICE}`);
}
