import fs from "node:fs";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { ROOT } from "../paths.ts";
import { filesIn, folderWith } from "../testing.ts";
import { buildSystem } from "./index.ts";

const MANIFEST = {
  id: "fourfold",
  esmodules: ["fourfold.mjs"],
  styles: [{ src: "fourfold.css" }],
  languages: [{ lang: "en", path: "lang/en.json" }],
  packs: [{ name: "npcs", path: "packs/npcs", type: "Actor" }],
  background: "systems/fourfold/assets/table.svg",
  license: "LICENSE",
};

function project(changes = {}) {
  const root = folderWith({
    "package.json": { version: "1.2.3", type: "module" },
    "system.json": MANIFEST,
    LICENSE: "MIT",
    "src/fourfold.ts": `import * as v from "valibot";
      class HeroSheet {}
      export const names = [HeroSheet.name, ...Object.keys(import.meta.glob("../templates/**/*.hbs"))];
      export const parsed = v.parse(v.number(), 2);`,
    "styles/apps/sheet.css": ".sheet { color: light-dark(red, blue) }",
    "styles/base/tokens.css": ".base { margin: 0 }",
    "templates/sheet.hbs": "<p>{{name}}</p>",
    "assets/table.svg": "<svg/>",
    "lang/en/a.json": { F: { A: "a" } },
    "lang/en/deep/b.json": { F: { B: "b" } },
    "packs/npcs/one.ts": `export default { name: "Ann", items: [{ name: "Hat" }] };`,
    "packs/npcs/two.ts": `export default [{ name: "Bo" }, { name: "Cy" }];`,
    ...changes,
  });
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(root, "node_modules"), "junction");
  return { root, out: path.join(root, "dist/fourfold") };
}

test("a project builds to a system that stands alone", async () => {
  const { root, out } = project();
  await buildSystem(root);
  const files = filesIn(out);

  expect(JSON.parse(files["system.json"])).toEqual({ ...MANIFEST, version: "1.2.3" });
  expect(JSON.parse(files["lang/en.json"])).toEqual({ F: { A: "a", B: "b" } });
  expect(files["fourfold.css"]).toMatch(/^\.base\{.*\.sheet\{color:light-dark\(/);
  expect(files["templates/sheet.hbs"]).toBe("<p>{{name}}</p>");
  expect(files["THIRD-PARTY-LICENSES.md"]).toContain("valibot");
  expect(JSON.parse(files["fourfold.mjs.map"]).sources).toContainEqual(expect.stringContaining("src/fourfold.ts"));

  const script = await import(`data:text/javascript;base64,${Buffer.from(files["fourfold.mjs"]).toString("base64")}`);
  expect(script.names).toEqual(["HeroSheet", "../templates/sheet.hbs"]);
  expect(script.parsed).toBe(2);

  const extracted = folderWith();
  await extractPack(path.join(out, "packs/npcs"), extracted);
  const actors = Object.values(filesIn(extracted)).map((text) => JSON.parse(text));
  expect(actors).toMatchObject([{ name: "Ann", items: [{ name: "Hat" }] }, { name: "Bo" }, { name: "Cy" }]);
});

test.each([
  [{ "system.json": { ...MANIFEST, readme: "README.md" } }, "the build lacks: README.md"],
  [{ "lang/en/a.json": "{" }, "a.json"],
  [{ "packs/npcs/one.ts": "export const ann = {};" }, "one.ts must default-export"],
  [{ "src/fourfold.ts": "console.log(process.env.HOME);" }, "process.env"],
  [{ "src/fourfold.ts": 'import "node:fs";' }, "node:fs"],
  [{ "src/fourfold.ts": 'import "not-installed";' }, "not-installed"],
])("%j fails, and leaves the previous build", async (changes, message) => {
  const { root } = project({ ...changes, "dist/fourfold/system.json": "previous" });
  await expect(buildSystem(root)).rejects.toThrow(message);
  expect(filesIn(path.join(root, "dist"))).toEqual({ "fourfold/system.json": "previous" });
});
