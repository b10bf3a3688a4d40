import fs from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readJson } from "./json.ts";
import { prepareRelease } from "./package.ts";
import { folderWith } from "./testing.ts";

const ENV = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "a/b", GITHUB_REF_NAME: "v1.2.3" };
const dist = () => folderWith({ "fourfold/system.json": { version: "1.2.3" }, "fourfold/lang/en.json": "{}" });

test("a release has the same manifest at the zip's root and beside it, with the repository's addresses", () => {
  const folder = dist();
  prepareRelease(path.join(folder, "fourfold"), ENV);
  const manifest = readJson(path.join(folder, "system.json"));
  expect(manifest).toEqual({
    version: "1.2.3",
    url: "https://git.example/a/b",
    manifest: "https://git.example/a/b/releases/latest/download/system.json",
    download: "https://git.example/a/b/releases/download/v1.2.3/fourfold.zip",
  });
  const zip = unzipSync(fs.readFileSync(path.join(folder, "fourfold.zip")));
  expect(Object.keys(zip)).toEqual(["lang/en.json", "system.json"]);
  expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual(manifest);
});

test("a release needs a repository, and a tag that matches the version", () => {
  const system = path.join(dist(), "fourfold");
  expect(() => prepareRelease(system, {})).toThrow("GITHUB_REPOSITORY");
  expect(() => prepareRelease(system, { ...ENV, GITHUB_REF_NAME: "v1.2.4" })).toThrow("calls for v1.2.3");
});
