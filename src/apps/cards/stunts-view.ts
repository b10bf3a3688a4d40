import { effectOf, playsSide, type RollCard, type Side, stuntOptions } from "../../rules/index.ts";
import { joined, signed } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";
import { offerTerms } from "../stunts/stunt-view.ts";

function offersOn(viewer: Viewer, card: RollCard, side: Side) {
  const options = stuntOptions(viewer.world, card, side);
  return options.map((option) => {
    const { stunt, index, value, standing, entry } = option;
    const several = options.some((other) => other !== option && other.stunt === stunt && other.index === index);
    const at = { card: card.ref, side: side.id, stunt: stunt.ref, row: index, ...(standing && { at: standing.id }) };
    return {
      key: `${card.ref} ${side.id} ${stunt.ref} ${index} ${standing?.id ?? ""}`,
      name: joined(stunt.name, several && standing?.other?.name),
      value: value !== 0 || effectOf(option.row)?.swaps ? signed(value) : "",
      terms: offerTerms(viewer.world, option),
      on: !!entry,
      control: viewer.control({ type: entry ? "stunt.withdraw" : "stunt.apply", ...at }),
    };
  });
}

/** The stunts that fit a side's roll, for whoever plays it. A second click takes one back. */
export function stuntsView(viewer: Viewer, card: RollCard, side: Side) {
  if (!playsSide(viewer.world, viewer.user, card, side)) return undefined;
  const offers = offersOn(viewer, card, side);
  return offers.length > 0 ? { offers } : undefined;
}
