import type { LogRecord } from "../engine/record.ts";
import { undoable } from "../engine/undo.ts";
import type { World } from "../engine/world.ts";

/** The commands since the scene in play began, newest first, as far back as the log reaches. */
export function sceneRecords(world: World): LogRecord[] {
  const records = undoable(world);
  const edge = records.findIndex(({ type }) => ["scene.end", "scene.play", "scene.begin"].includes(type));
  return edge < 0 ? records : records.slice(0, edge);
}
