import { templatePath } from "../apps/drawing/templates.ts";
import { walkWords } from "../apps/encounter/band-moves.ts";
import { currentRules } from "../data/settings.ts";
import { store, toMetres } from "../data/store.ts";
import { say } from "../data/words.ts";
import { walkerOf } from "../documents/token.ts";
import { rangeAt, spentBy, strideOf, walkCost } from "../rules/index.ts";

const { TokenRuler } = foundry.canvas.placeables.tokens;
type Label = InstanceType<typeof TokenRuler>["_getWaypointLabelContext"];
type Waypoint = Parameters<Label>[0];

/** The ruler's totals start at Foundry's record of earlier moves. We keep our own, so only this drag counts. */
function dragged(waypoint: Waypoint): number {
  let start = waypoint;
  while (start.previous && start.stage !== "passed") start = start.previous;
  return waypoint.measurement.distance - start.measurement.distance;
}

/** Adds the band of the turn's whole walk, and its cost, to the last label. */
class FourfoldRuler extends TokenRuler {
  static override WAYPOINT_LABEL_TEMPLATE = templatePath("integrations/ruler-label");

  protected override _getWaypointLabelContext(waypoint: Waypoint, state: Parameters<Label>[1]): ReturnType<Label> {
    const context = super._getWaypointLabelContext(waypoint, state);
    const { document } = this.token;
    const fighter = context && !waypoint.next && document.isOwner ? walkerOf(document) : undefined;
    if (!context || !fighter || !document.parent) return context;
    const rules = currentRules();
    const metres = spentBy(fighter).walked + toMetres(document.parent.grid, dragged(waypoint));
    const cost = walkCost(rules, metres, strideOf(store.read(), fighter));
    const words = { band: say(`Range.${rangeAt(rules, metres)}`), cost: walkWords(rules, cost) };
    return Object.assign(context, { fourfold: say("Move.ruler", words) });
  }
}

export function registerRuler(): void {
  CONFIG.Token.rulerClass = FourfoldRuler;
}
