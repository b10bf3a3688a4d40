/**
 * Foundry has two clocks. `game.time.serverTime` counts from the launch of the world, and a document is stamped with the
 * date. A stamp arrives some time after it was made, so the write that came quickest tells best how far apart they are.
 */
let apart = -Infinity;

/** When the server stored a document's last change, by `game.time.serverTime`. */
export function storedAt(document: object): number {
  const modifiedTime: unknown = foundry.utils.getProperty(document, "_stats.modifiedTime");
  if (typeof modifiedTime !== "number") return 0;
  apart = Math.max(apart, modifiedTime - game.time.serverTime);
  return modifiedTime - apart;
}

/** A referee writes a setting as it takes the seat, so its first command can be timed too. */
export function registerClock(): void {
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, (setting: object) => void storedAt(setting));
}
