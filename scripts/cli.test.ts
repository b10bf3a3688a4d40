import { isBuiltin } from "node:module";
import path from "node:path";
import { globSync } from "tinyglobby";
import { build } from "vite";
import { expect, test } from "vitest";
import { readJson } from "./json.ts";
import { ROOT } from "./paths.ts";

test("the installed package has all that the fourfold command loads, and no other dependency", async () => {
  const { dependencies, files } = readJson(path.join(ROOT, "package.json"));
  const { output } = await build({
    configFile: false,
    root: ROOT,
    logLevel: "silent",
    ssr: { external: true },
    build: { ssr: "bin/fourfold.js", write: false, rolldownOptions: { output: { codeSplitting: false } } },
  });
  const [{ imports, moduleIds }] = output;

  const packages = imports.filter((id) => !isBuiltin(id)).map((id) => /^(@[^/]+\/)?[^/]+/.exec(id)[0]);
  expect(new Set(packages)).toEqual(new Set(Object.keys(dependencies)));

  const shipped = globSync(["bin", ...files], { cwd: ROOT, absolute: true });
  expect(moduleIds.filter((id) => path.isAbsolute(id) && !shipped.includes(id))).toEqual([]);
});
