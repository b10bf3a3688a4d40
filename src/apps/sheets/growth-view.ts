import type { Pc } from "../../rules/index.ts";
import { historyView } from "../making/history-view.ts";
import { builderSwitch, builderWay } from "../making/opening.ts";
import type { Viewer } from "../state/viewer.ts";

/** The ways into the builder, and the character's history. */
export function growthView(viewer: Viewer, pc: Pc, builds: boolean) {
  const toggle = pc.history.length > 0 && viewer.toggle(`${pc.ref} history`);
  return {
    way: builds && builderWay(viewer, pc),
    builder: builds && builderSwitch(pc.ref),
    toggle,
    sessions: toggle && toggle.on && historyView(viewer.world, pc),
  };
}
