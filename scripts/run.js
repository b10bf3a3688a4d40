// Every npm script enters here. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const modules = path.join(root, "node_modules");

function readJson(...names) {
  const file = path.join(root, ...names);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : undefined;
}

function isInstalled() {
  // npm writes this record last, so an interrupted install has none.
  if (!fs.existsSync(path.join(modules, ".package-lock.json"))) return false;
  return Object.entries(readJson("package-lock.json").packages).every(
    ([folder, wanted]) =>
      folder === "" || wanted.optional || readJson(folder, "package.json")?.version === wanted.version,
  );
}

function install() {
  console.error("Installing dependencies…");
  // npm would empty the folder that a link leads to, which another checkout is using.
  if (fs.lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(modules);
  const { status } = spawnSync("npm ci --include=dev --no-dry-run", { cwd: root, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** npm also runs `prepare` after installing a checkout's own dependencies, when nobody has asked for a build. */
function isOwnInstall() {
  const { npm_command: command, npm_config_local_prefix: project } = process.env;
  return ["ci", "install"].includes(command) && path.relative(project, root) === "";
}

if (process.argv[2] === "prepare" && isOwnInstall()) process.exit(0);
if (!isInstalled()) install();

const { register } = await import("tsx/esm/api");
register();
await import("./tasks.ts");
