import { say } from "../../../data/words.ts";
import { controls, holderName, isUnseen, type RollCard } from "../../../rules/index.ts";
import type { Viewer } from "../../state/viewer.ts";
import { sideName } from "./side-view.ts";

/** What the outcomes did, with a field for each aspect that this viewer can still name. */
export function effectsView(viewer: Viewer, card: RollCard, sideId?: string) {
  const { world, user } = viewer;
  return card.effects
    .filter((effect) => sideId === undefined || effect.side === sideId)
    .map(({ kind, who, aspect, text, count, unnamed }) => {
      const side = card.sides.find((each) => each.who === who && each.rolls);

      const nameable = unnamed && controls(world, user, who);
      return {
        key: `${card.ref} ${aspect}`,
        sentence: say(`Effect.${kind}`, {
          name: side ? sideName(side) : who && holderName(world, who, say),
          text,
          count,
        }),
        aspect: aspect ? text : "",
        name: nameable ? viewer.plain({ type: "roll.name", card: card.ref, aspect, text: "" }) : undefined,
      };
    });
}

/** The effects listed under some rows, without those on someone whom the viewer does not know of. */
export function knownEffects(viewer: Viewer, card: RollCard, listed: (row: string) => boolean = () => true) {
  const effects = card.effects.filter((note) => listed(note.side) && !isUnseen(note));
  return effectsView(viewer, { ...card, effects });
}
