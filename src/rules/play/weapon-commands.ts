import * as v from "valibot";
import { hasPoint, offerOf } from "../actions/index.ts";
import { is, refuse } from "../base/index.ts";
import { actorOf } from "../cards/check/check.ts";
import { diceHaveFallen } from "../cards/exchange/exchange.ts";
import { command, type World } from "../engine/index.ts";
import { findPerson, needSide, type RollCard, type Side } from "../model/index.ts";
import { weaponRuleOf } from "../people/harm/weapons.ts";
import { addEntry, needRollCard, sidePlayer } from "../rolls/index.ts";
import { editOpen } from "../sight/index.ts";

/** The rating of the weapon that a side attacks with on a card, or 0. */
export function weaponOn(card: RollCard, side: Side): number {
  const deed =
    card.type === "check"
      ? side.id === actorOf(card).id && card
      : card.type === "exchange" && card.declarations.find((each) => each.side === side.id);
  return deed && deed.action === "attack" ? (deed.weapon?.rating ?? 0) : 0;
}

/** Whether a side's dice stand against an attack on a card. */
export function isAttacked(card: RollCard, side: Side): boolean {
  if (card.type === "check") return card.action === "attack" && side.id !== actorOf(card).id;
  return (
    card.type === "exchange" &&
    card.declarations.some(
      ({ action, parts }) => action === "attack" && parts.some(({ targets }) => targets.includes(side.id)),
    )
  );
}

export const mayForce = (world: World, card: RollCard, side: Side): boolean =>
  !!weaponRuleOf(world.rules).classes && weaponOn(card, side) > 0;

export const weaponCommands = {
  /** Offers a fate point to force a consequence if the attack succeeds, or takes the offer back. It is paid when it is taken. */
  "roll.force": command({
    input: { card: is.ref, side: is.id, on: v.boolean() },
    who: sidePlayer,
    decide(tx, input) {
      const card = editOpen(tx, needRollCard(tx, input.card));
      const side = needSide(card, input.side);
      if (side.settled) refuse("closed");
      const offer = offerOf(card.entries, side);
      if (!!offer === input.on) refuse("changed");
      if (offer) return void (card.entries = card.entries.filter((each) => each !== offer));
      // An offer in an exchange would give a secret declaration away.
      if (!mayForce(tx, card, side) || (card.type === "exchange" && !diceHaveFallen(card))) refuse("changed");
      const person = findPerson(tx, side.who);
      if (!hasPoint(tx, person)) refuse("noPoints", { name: side.pc ? side.name : tx.say("Points.gm") });
      addEntry(tx, card, { side: side.id, kind: "offer", label: tx.say("Weapons.offer"), value: 0 });
    },
  }),
};
