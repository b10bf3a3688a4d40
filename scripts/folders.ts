import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const remove = (folder: string): void => fs.rmSync(folder, { recursive: true, force: true });

export const isFolder = (file: string): boolean => fs.existsSync(file) && fs.statSync(file).isDirectory();

export async function withTempFolder<T>(use: (folder: string) => T | Promise<T>, parent = os.tmpdir()): Promise<T> {
  const folder = fs.mkdtempSync(path.join(parent, ".fourfold-"));
  try {
    return await use(folder);
  } finally {
    remove(folder);
  }
}

/** Has `fill` write a new folder beside `target`, then swaps it in. A failure leaves `target` as it was. */
export async function replaceFolder(target: string, fill: (folder: string) => void | Promise<void>): Promise<void> {
  const parent = path.dirname(target);
  fs.mkdirSync(parent, { recursive: true });
  await withTempFolder(async (temp) => {
    const fresh = path.join(temp, "new");
    fs.mkdirSync(fresh);
    await fill(fresh);

    // Outside the temporary folder, so that the old copy survives even if putting it back fails.
    const old = `${temp}-old`;
    const hasOld = fs.existsSync(target);
    if (hasOld) fs.renameSync(target, old);
    try {
      fs.renameSync(fresh, target);
    } catch (error) {
      if (hasOld) fs.renameSync(old, target);
      throw error;
    }
    remove(old);
  }, parent);
}
