import fs from "node:fs";
import path from "node:path";

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Takes a file for this process until it exits. False if a running process has it, or its folder cannot be written. */
export function lockFile(file: string): boolean {
  const lock = `${file}.lock`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (fs.existsSync(lock) && !isRunning(Number(fs.readFileSync(lock, "utf8")))) fs.rmSync(lock);
    fs.writeFileSync(lock, String(process.pid), { flag: "wx" });
  } catch {
    return false;
  }
  process.once("exit", () => fs.rmSync(lock, { force: true }));
  return true;
}
