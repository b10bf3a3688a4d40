// The `fourfold` command of the installed package. Nothing that it imports may need a dev dependency.
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { deploy, deployTarget } from "./deploy.ts";
import { report, UserError } from "./errors.ts";
import { isFolder } from "./folders.ts";
import { readJson } from "./json.ts";
import { BUILT_SYSTEM, ROOT } from "./paths.ts";
import { parsePort } from "./port.ts";
import { serve } from "./serve.ts";

const USAGE = `Usage:
  fourfold try                        Serve a practice table that needs no Foundry (PORT picks the port)
  fourfold deploy [--data-path DIR]   Install the system into Foundry's user data folder
  fourfold --version`;

async function main(argv: string[]): Promise<void> {
  const [command, ...args] = argv;
  if (!command || argv.includes("--help") || argv.includes("-h")) return console.log(USAGE);
  if (command === "--version") return console.log(readJson(path.join(ROOT, "package.json")).version);
  if (command !== "try" && command !== "deploy") throw new UserError(`Unknown command "${command}".\n${USAGE}`);
  if (!isFolder(BUILT_SYSTEM)) {
    throw new UserError(`This copy of Fourfold is not built. Run "npm run build" in a checkout, or reinstall it.`);
  }
  if (command === "deploy") return deploy(BUILT_SYSTEM, deployTarget(args));
  parseArgs({ args });
  return serve(parsePort(process.env.PORT), path.join(os.homedir(), ".fourfold/practice-world.json"));
}

await main(process.argv.slice(2)).catch(report);
