import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";
import { toError } from "../common/data.ts";
import { WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import type { WorldSnapshot } from "../common/protocol.ts";
import { emptyWorld } from "./starting-worlds.ts";
import type { World } from "./world.ts";

const DELAY_MILLISECONDS = 300;

const documents = v.array(v.looseObject({ _id: v.string() }));
const later = v.entriesFromList([WORLD_COLLECTIONS.RollTable, WORLD_COLLECTIONS.Playlist], v.optional(documents, []));
const saved = v.object({ ...v.entriesFromList(Object.values(WORLD_COLLECTIONS), documents), ...later });

/** The world in a file, if there is one. A file that is no world is moved aside, and never overwritten. */
export function readWorld(file: string): WorldSnapshot | undefined {
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), saved), text.replace(/^\uFEFF/, ""));
  if (parsed.success) return { ...emptyWorld(), ...parsed.output };
  const aside = `${file}.damaged-${Date.now()}`;
  renameSync(file, aside);
  console.warn(`The saved world could not be read, so a new one begins. The old file is now ${aside}`);
  return undefined;
}

/** The file holds the old world or the new one, whenever the process or the machine stops. */
function writeAtomically(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  const handle = openSync(draft, "w");
  try {
    writeFileSync(handle, text);
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
  renameSync(draft, file);
}

/** Saves the world shortly after each change. Returns a function that saves what is still unsaved, at once. */
export function keepSaved(world: World, file: string): () => void {
  let timer: NodeJS.Timeout | undefined;
  let unsaved = false;
  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    try {
      if (unsaved) writeAtomically(file, JSON.stringify(world.snapshot()));
      unsaved = false;
    } catch (error) {
      console.error(`The world could not be saved in ${file}: ${toError(error).message}`);
    }
  };
  world.onChange = () => {
    unsaved = true;
    timer ??= setTimeout(flush, DELAY_MILLISECONDS);
  };
  return flush;
}
