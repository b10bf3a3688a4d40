import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { findDataFolder, namedDataFolder } from "./data-folder.ts";
import { messageOf, UserError } from "./errors.ts";
import { replaceFolder } from "./folders.ts";
import { readJson } from "./json.ts";
import { SYSTEM_ID } from "./paths.ts";

/** The folder that a deploy with these command-line arguments fills. */
export function deployTarget(args: string[], env = process.env): string {
  const { values } = parseArgs({ args, options: { "data-path": { type: "string" } } });
  // npm keeps `--data-path=DIR` for itself when no `--` comes before it, and runs scripts from the project's root.
  const named = values["data-path"] ?? env.npm_config_data_path;
  if (named === "") throw new UserError("--data-path needs a folder.");
  const data = named === undefined ? findDataFolder() : namedDataFolder(path.resolve(env.INIT_CWD ?? "", named));
  return path.join(data, "systems", SYSTEM_ID);
}

/** What `target` is, if it is anything but vacant or an earlier copy of the built system. */
function obstacleAt(target: string): string | null {
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return null;
  if (stats.isSymbolicLink()) return "a link";
  if (!stats.isDirectory()) return "a file";
  const entries = fs.readdirSync(target);
  if (entries.length === 0) return null;
  if (entries.includes(".git") || entries.includes("package.json")) return "a source checkout";
  const isOurs = entries.includes("system.json") && readJson(path.join(target, "system.json")).id === SYSTEM_ID;
  return isOurs ? null : "not a copy of Fourfold";
}

export async function deploy(system: string, target: string): Promise<void> {
  const obstacle = obstacleAt(target);
  if (obstacle) throw new UserError(`${target} is ${obstacle}, so it was left alone. Move it away and try again.`);
  try {
    await replaceFolder(target, (folder) => fs.cpSync(system, folder, { recursive: true }));
  } catch (error) {
    throw new UserError(
      `Could not install into ${target}: ${messageOf(error)}\nClose Foundry, check that you may write there, and try again.`,
    );
  }
  console.log(`Installed Fourfold in ${target}. Restart Foundry to use it.`);
}
