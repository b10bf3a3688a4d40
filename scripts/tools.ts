import { spawnSync } from "node:child_process";
import path from "node:path";
import { ROOT } from "./paths.ts";

/** Each tool's script. Running these with Node needs no shell, so arguments arrive intact on every platform. */
const TOOLS = {
  oxlint: "oxlint/bin/oxlint",
  playwright: "@playwright/test/cli.js",
  prettier: "prettier/bin/prettier.cjs",
  tsc: "typescript/bin/tsc",
  tsx: "tsx/dist/cli.mjs",
  vitest: "vitest/vitest.mjs",
};

/** Runs a program in the project's root, and says whether it succeeded. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } }).status === 0;
}

export function runTool(tool: keyof typeof TOOLS, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  return run(process.execPath, [path.join(ROOT, "node_modules", TOOLS[tool]), ...args], env);
}
