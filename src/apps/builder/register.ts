import { entityOf } from "../../data/store/entity.ts";
import { keepLive } from "../state/live.ts";
import { BUILDER, readLocal, writeLocal } from "../state/local.ts";

let loaded = false;

/** The window follows the view state. Its code is fetched when it is first wanted. */
function followState(): void {
  loaded ||= readLocal(BUILDER) !== "";
  if (loaded && game.ready) void import("./builder-window.ts").then(async ({ syncBuilder }) => syncBuilder());
}

export function registerBuilder(): void {
  keepLive(followState);
  Hooks.once("ready", followState);
  Hooks.on("createActor", (actor) => {
    const pc = entityOf(actor);
    if (pc?.type === "character" && pc.draft && pc.player === game.user.id) writeLocal(BUILDER, pc.ref);
  });
}
