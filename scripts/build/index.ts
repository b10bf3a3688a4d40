import fs from "node:fs";
import path from "node:path";
import { isFolder, replaceFolder } from "../folders.ts";
import { writeJson } from "../json.ts";
import { ROOT, SYSTEM_ID } from "../paths.ts";
import { bundle } from "./bundle.ts";
import { buildLanguages, readPackTexts } from "./lang.ts";
import { checkPaths, readManifest } from "./manifest.ts";
import { buildPack } from "./packs.ts";
import { buildPictures } from "./pictures.ts";

const COPIED = ["templates", "assets", "tours", "docs/images"];

/** Everything that a build reads. */
export const SOURCES = [...COPIED, "docs", "src", "styles", "lang", "packs", "sandbox", "system.json", "package.json"];

/** Builds the installable system from the project at `root`. A failure leaves the previous build in place. */
export async function buildSystem(root = ROOT): Promise<void> {
  const manifest = readManifest(root);
  await replaceFolder(path.join(root, "dist", SYSTEM_ID), async (out) => {
    await bundle(root, out);
    for (const name of ["LICENSE", ...COPIED.filter((each) => isFolder(path.join(root, each)))]) {
      fs.cpSync(path.join(root, name), path.join(out, name), { recursive: true });
    }
    buildPictures(out);
    const texts = readPackTexts(root);
    const listed: string[] = [];
    for (const pack of manifest.packs ?? []) listed.push(...(await buildPack(root, out, pack, manifest, texts)));
    buildLanguages(root, out, texts, listed);
    writeJson(path.join(out, "system.json"), manifest);
    checkPaths(manifest, out);
  });
}

export async function buildAll(): Promise<void> {
  await buildSystem();
  const { buildSandbox } = await import("../../sandbox/build.ts");
  await buildSandbox();
}
