import { playsSide, stuntOptions, type RollCard, type Side } from "../../rules/index.ts";
import { signed } from "../common/parts.ts";
import { stuntTerms } from "../common/stunt-view.ts";
import type { Viewer } from "../common/viewer.ts";

/** The stunts that fit a side's roll, for whoever plays it. A second click takes one back. */
export function stuntsView(viewer: Viewer, card: RollCard, side: Side) {
  if (!playsSide(viewer.world, viewer.user, card, side)) return undefined;
  const offers = stuntOptions(viewer.world, card, side).map(({ stunt, value, entry }) => ({
    name: stunt.name,
    value: signed(value),
    terms: stuntTerms(stunt),
    on: !!entry,
    control: viewer.control({
      type: entry ? "stunt.withdraw" : "stunt.apply",
      card: card.ref,
      side: side.id,
      stunt: stunt.ref,
    }),
  }));
  return offers.length > 0 ? { offers } : undefined;
}
