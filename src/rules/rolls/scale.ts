import * as v from "valibot";
import { is, kindOf, parentOf, refuse } from "../base/index.ts";
import { command, controls, find, need, type Tx } from "../engine/index.ts";
import {
  actionOfSide,
  CHOSEN_USES,
  findPerson,
  kindOfCard,
  needSide,
  type RollCard,
  scaleLead,
  scaleOf,
  type Side,
} from "../model/index.ts";
import { usesScale } from "../options/index.ts";
import { editOpen } from "../sight/index.ts";
import { needRollCard, sidePlayer } from "./side.ts";

/** Gives a side of a draft the highest scale of its person and of the aspects invoked for it, until a result rests on it. */
export function rescale(tx: Tx, card: RollCard, side: Side): void {
  if (!usesScale(tx.rules) || (side === card.sides[0] && card.sides.some(({ settled }) => settled))) return;
  const person = findPerson(tx, side.who);
  if (!person) return;
  const invoked = card.entries.filter((entry) => entry.side === side.id && entry.kind === "invoke");
  for (const { source } of invoked) tx.relyOn(source, "scale");
  side.scale = Math.max(scaleOf(tx, person), ...invoked.map(({ source }) => find(tx, source, "aspect")?.scale ?? 0));
}

export const scaleCommands = {
  /** Chooses what the greater side gains on this roll. */
  "roll.scale": command({
    input: { card: is.ref, side: is.id, use: v.picklist(CHOSEN_USES) },
    who: sidePlayer,
    decide(tx, input) {
      const card = editOpen(tx, needRollCard(tx, input.card));
      const side = needSide(card, input.side);
      const acts = side === card.sides[0];
      if (side.settled || (acts && card.sides.some(({ settled }) => settled))) refuse("closed");
      const chooses = kindOfCard(card).opposed && CHOSEN_USES.some((use) => use === side.scaleUse);
      const greater = (acts ? card.sides : card.sides.slice(0, 1)).some((other) => scaleLead(side, other) > 0);
      if (!chooses || !greater || (input.use === "invokes" && actionOfSide(card, side) !== "advantage"))
        refuse("noSuchAction");
      side.scaleUse = input.use;
    },
  }),

  /** Sets the level of a character or an aspect. */
  "scale.set": command({
    input: { of: is.ref, level: is.whole(0, 9) },
    who: (tx, { of }) => controls(tx, tx.user, kindOf(of) === "Item" ? parentOf(of) : of),
    decide(tx, { of, level }) {
      const scaled = need(tx, of, "character", "npc", "aspect");
      const known = usesScale(tx.rules) || (scaled.type === "npc" && tx.user.gm);
      if (!known || (scaled.type === "aspect" && scaled.kind === "boost")) refuse("noSuchAction");
      tx.edit(scaled).scale = level;
    },
  }),
};
