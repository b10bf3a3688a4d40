import { say } from "../../../data/words.ts";
import {
  kindOfTrack,
  mayForce,
  offerOf,
  pointsIn,
  type RollCard,
  type Side,
  spendableTracks,
  spendingsOf,
  spentFrom,
} from "../../../rules/index.ts";
import { signed } from "../../base/words.ts";
import type { Viewer } from "../../state/viewer.ts";

/** What this viewer can spend on a side's roll besides fate points. A second click takes it back. */
export function spendView(viewer: Viewer, card: RollCard, side: Side) {
  const { world, user } = viewer;
  const at = { card: card.ref, side: side.id };
  const tracks = spendableTracks(world, user, card, side).map((track) => {
    const { ref, name } = track;
    const entry = spentFrom(card, side, ref);
    return {
      ref,
      name: kindOfTrack(track)?.pool ? say("Harm.slot", { name, count: pointsIn(world, track) }) : name,
      ways: spendingsOf(world, track).map(({ value }) => ({
        value: signed(value),
        label: say("Spend.for", { name, value: signed(value) }),
        on: entry?.value === value,
        control: viewer.control(
          entry?.value === value
            ? { type: "roll.unspend", ...at, track: ref }
            : { type: "roll.spend", ...at, track: ref, value },
        ),
      })),
    };
  });
  const on = !!offerOf(card.entries, side);
  const control = mayForce(world, card, side) && viewer.control({ type: "roll.force", ...at, on: !on });
  return tracks.length > 0 || control ? { tracks, force: control && { on, control } } : undefined;
}
