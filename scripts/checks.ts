import fs from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { ensureBrowser } from "./browser.ts";
import { buildAll } from "./build/index.ts";
import { report } from "./errors.ts";
import { withTempFolder } from "./folders.ts";
import { readJson } from "./json.ts";
import { ROOT } from "./paths.ts";
import { summary, tally, type Tally } from "./tally.ts";
import { runTool } from "./tools.ts";

export function typecheck(projects: string[] = []): boolean {
  const all = ["tsconfig.json", "{src,sandbox,scripts,packs,bench}/**/tsconfig*.json"];
  const results = (projects.length > 0 ? projects : globSync(all, { cwd: ROOT }).toSorted()).map((project) => {
    console.log(`Checking ${project}`);
    return runTool("tsc", ["--project", project]);
  });
  return results.every(Boolean);
}

export async function browserTests(args: string[], env: NodeJS.ProcessEnv = {}): Promise<boolean> {
  ensureBrowser();
  await buildAll();
  return runTool("playwright", ["test", ...args], env);
}

/** A step says whether it succeeded. A test runner also writes its JSON report to the file that it is given. */
const STEPS: Record<string, (file: string) => boolean | Promise<boolean>> = {
  Lint: () => runTool("oxlint", []),
  Format: () => runTool("prettier", ["--check", "."]),
  Types: () => typecheck(),
  "Unit tests": (file) => runTool("vitest", ["run", "--reporter=default", "--reporter=json", `--outputFile=${file}`]),
  "Build and browser tests": (file) => browserTests(["--reporter=list,json"], { PLAYWRIGHT_JSON_OUTPUT_FILE: file }),
};

async function runStep(step: (file: string) => boolean | Promise<boolean>, folder: string): Promise<Tally> {
  const file = path.join(folder, "report.json");
  try {
    return tally(await step(file), fs.existsSync(file) ? readJson(file) : undefined);
  } catch (error) {
    report(error);
    return tally(false);
  }
}

/** Runs every step, even after one fails, and ends with the totals. */
export async function checkEverything(): Promise<boolean> {
  const tallies: Tally[] = [];
  const failures: string[] = [];
  for (const [name, step] of Object.entries(STEPS)) {
    console.log(`\n== ${name}`);
    const result = await withTempFolder((folder) => runStep(step, folder));
    tallies.push(result);
    if (result.failed > 0) failures.push(name);
  }
  if (failures.length > 0) console.log(`\nFailing steps: ${failures.join(", ")}`);
  console.log(`\n${summary(tallies)}`);
  return failures.length === 0;
}
