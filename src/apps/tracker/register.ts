import { FourfoldTracker } from "./tracker.ts";
import { registerTurnCalls } from "./turn-calls.ts";

export function registerTracker(): void {
  CONFIG.ui.combat = FourfoldTracker;
  registerTurnCalls();
}
