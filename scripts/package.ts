import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { globSync } from "tinyglobby";
import { UserError } from "./errors.ts";
import { readJson, writeJson } from "./json.ts";

/** Zips a built system to `<system>.zip`, with system.json at the archive's root, and returns the zip's path. */
export function zipSystem(system: string): string {
  const files = globSync("**", { cwd: system }).toSorted();
  const entries = files.map((file) => [file, fs.readFileSync(path.join(system, file))] as const);
  const zip = `${system}.zip`;
  fs.writeFileSync(zip, zipSync(Object.fromEntries(entries)));
  return zip;
}

/** Stamps a built system with its release's addresses, and leaves the zip and a copy of the manifest beside it. */
export function prepareRelease(system: string, env = process.env): void {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_REF_NAME: tag } = env;
  if (!server || !repository || !tag) {
    throw new UserError("A release takes its addresses from GITHUB_SERVER_URL, GITHUB_REPOSITORY and GITHUB_REF_NAME.");
  }
  const manifest = readJson(path.join(system, "system.json"));
  const wanted = `v${String(manifest.version)}`;
  if (tag !== wanted) throw new UserError(`The tag is ${tag}, but the version in package.json calls for ${wanted}.`);

  const url = `${server}/${repository}`;
  const released = {
    ...manifest,
    url,
    // Foundry asks this address for updates, so it follows the latest release.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${path.basename(system)}.zip`,
  };
  for (const folder of [system, path.dirname(system)]) writeJson(path.join(folder, "system.json"), released);
  zipSystem(system);
}
