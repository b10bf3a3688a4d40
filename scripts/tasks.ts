// What each npm script does. A task fails by throwing or by returning false.
import path from "node:path";
import { buildAll, buildSystem, SOURCES } from "./build/index.ts";
import { browserTests, checkEverything, typecheck } from "./checks.ts";
import { deploy, deployTarget } from "./deploy.ts";
import { report, UserError } from "./errors.ts";
import { translate } from "./lang/translate.ts";
import { prepareRelease, zipSystem } from "./package.ts";
import { BUILT_SYSTEM, ROOT } from "./paths.ts";
import { parsePort } from "./port.ts";
import { serve } from "./serve.ts";
import { runTool } from "./tools.ts";

const announce = (file: string): void => console.log(`Built ${path.relative(ROOT, file)}`);

const TASKS: Record<string, (args: string[]) => unknown> = {
  async start() {
    const port = parsePort(process.env.PORT);
    await buildAll();
    await serve(port, path.join(ROOT, ".practice/world.json"));
  },
  async build() {
    await buildAll();
    announce(BUILT_SYSTEM);
  },
  async package() {
    await buildSystem();
    announce(zipSystem(BUILT_SYSTEM));
  },
  async release() {
    await buildSystem();
    prepareRelease(BUILT_SYSTEM);
  },
  async deploy(args) {
    const target = deployTarget(args);
    await buildSystem();
    await deploy(BUILT_SYSTEM, target);
  },
  dev() {
    const watched = SOURCES.map((source) => `--include=${source}`);
    return runTool("tsx", ["watch", "--clear-screen=false", ...watched, "scripts/tasks.ts", "build"]);
  },
  prepare: buildAll,
  lint: (args) => runTool("oxlint", args),
  format: (args) => runTool("prettier", ["--write", "--log-level=warn", ...(args.length > 0 ? args : ["."])]),
  typecheck,
  translate,
  test: checkEverything,
  "test:unit": (args) => runTool("vitest", ["run", ...args]),
  "test:e2e": browserTests,
  screenshots: (args) => browserTests(["--config=scripts/screenshots.config.ts", ...args]),
  bench: (args) => runTool("tsx", ["bench/run.ts", ...args]),
};

async function main([name = "", ...args]: string[]): Promise<void> {
  const task = TASKS[name];
  if (!task) throw new UserError(`Unknown task "${name}". The tasks are: ${Object.keys(TASKS).join(", ")}.`);
  if ((await task(args)) === false) process.exitCode = 1;
}

await main(process.argv.slice(2)).catch(report);
