import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findDataFolder, usualFolders } from "./data-folder.ts";
import { deploy, deployTarget } from "./deploy.ts";
import { filesIn, folderWith } from "./testing.ts";

const OURS = '{"id":"fourfold"}';
const built = () => folderWith({ "system.json": OURS, "lang/en.json": "new" });
const EARLIER = { "fourfold/system.json": OURS, "fourfold/stale.mjs": "old", "other/system.json": "theirs" };

afterEach(() => vi.restoreAllMocks());

describe("deploy", () => {
  test("replaces an earlier copy whole, and nothing beside it", async () => {
    const systems = folderWith(EARLIER);
    await deploy(built(), path.join(systems, "fourfold"));
    expect(filesIn(systems)).toEqual({
      "fourfold/system.json": OURS,
      "fourfold/lang/en.json": "new",
      "other/system.json": "theirs",
    });
    expect(fs.readdirSync(systems)).toEqual(["fourfold", "other"]);
  });

  test.each([
    [{ "fourfold/notes.txt": "mine" }, "not a copy of Fourfold"],
    [{ "fourfold/system.json": '{"id":"other"}' }, "not a copy of Fourfold"],
    [{ "fourfold/system.json": "{" }, "Cannot read"],
    [{ "fourfold/system.json": OURS, "fourfold/.git/HEAD": "x" }, "a source checkout"],
    [{ fourfold: "text" }, "a file"],
  ])("leaves %j alone", async (files, reason) => {
    const systems = folderWith(files);
    await expect(deploy(built(), path.join(systems, "fourfold"))).rejects.toThrow(reason);
    expect(filesIn(systems)).toEqual(files);
  });

  test("leaves a link, and what it leads to, alone", async () => {
    const [linked, target] = [folderWith({ "system.json": OURS }), path.join(folderWith(), "fourfold")];
    fs.symlinkSync(linked, target, "junction");
    await expect(deploy(built(), target)).rejects.toThrow("a link");
    expect(filesIn(target)).toEqual({ "system.json": OURS });
  });

  test.each([
    ["cpSync", 1],
    ["renameSync", 1],
    ["renameSync", 2],
  ])("keeps the old copy when %s fails on call %i", async (method, failing) => {
    const [system, systems] = [built(), folderWith(EARLIER)];
    const real = fs[method];
    let calls = 0;
    vi.spyOn(fs, method).mockImplementation((...args) => {
      if (++calls === failing) throw new Error("disk trouble");
      real(...args);
    });
    await expect(deploy(system, path.join(systems, "fourfold"))).rejects.toThrow("disk trouble");
    expect(filesIn(systems)).toEqual(EARLIER);
  });
});

describe("the data folder", () => {
  test("is named as the user data folder or as Data, from where the user typed the command", () => {
    const home = folderWith({ "vtt/Data/worlds/x": "" });
    const target = path.join(home, "vtt/Data/systems/fourfold");
    expect(deployTarget(["--data-path", "vtt"], { INIT_CWD: home })).toBe(target);
    expect(deployTarget(["--data-path=vtt/Data/"], { INIT_CWD: home })).toBe(target);
    expect(deployTarget([], { INIT_CWD: home, npm_config_data_path: "vtt" })).toBe(target);
  });

  test("may be one that Foundry has not filled yet", () => {
    const empty = folderWith();
    expect(deployTarget(["--data-path", empty], {})).toBe(path.join(empty, "Data/systems/fourfold"));
  });

  test("is refused when missing, blank, mistyped or something else", () => {
    const env = { INIT_CWD: folderWith({ "photos/cat.png": "" }) };
    expect(() => deployTarget(["--data-path", "nowhere"], env)).toThrow("no such folder");
    expect(() => deployTarget(["--data-path", "photos"], env)).toThrow("not a Foundry data folder");
    expect(() => deployTarget(["--data-path", ""], env)).toThrow("needs a folder");
    expect(() => deployTarget(["--datapath", "photos"], env)).toThrow("Unknown option");
  });

  test("is looked for in each platform's place", () => {
    expect(usualFolders("win32", "/me", { LOCALAPPDATA: "/local" })).toEqual([path.join("/local/FoundryVTT")]);
    expect(usualFolders("darwin", "/me", {})).toEqual([path.join("/me/Library/Application Support/FoundryVTT")]);
    expect(usualFolders("linux", "/me", {})[0]).toBe(path.join("/me/.local/share/FoundryVTT"));
  });

  test("is followed to where Foundry's options have moved it", () => {
    const moved = folderWith({ "Data/x": "" });
    const usual = folderWith({ "Data/x": "", "Config/options.json": { dataPath: moved } });
    expect(findDataFolder([folderWith(), usual])).toBe(path.join(moved, "Data"));
  });

  test("when there is none, the message says where it looked and what to do", () => {
    const empty = folderWith();
    expect(() => findDataFolder([empty])).toThrow(`Looked in:\n  ${empty}\nName it with --data-path`);
  });
});
