import { say } from "../../../data/words.ts";
import {
  armourOf,
  colouredDice,
  isAttacked,
  type RollCard,
  type Side,
  weaponOn,
  weaponRuleOf,
} from "../../../rules/index.ts";
import { joined } from "../../base/words.ts";
import { diceView } from "../../parts/dice-view.ts";
import type { Viewer } from "../../state/viewer.ts";

/** A side's dice, with those that its weapon makes red and its armour blue. */
export function armedDiceView({ world }: Viewer, card: RollCard, side: Side) {
  const view = diceView(side.dice);
  if (!view || !weaponRuleOf(world.rules).colours) return view;
  const red = colouredDice(side.dice, weaponOn(card, side), "red");
  const blue = colouredDice(side.dice, isAttacked(card, side) ? armourOf(world, side.who) : 0, "blue");
  return {
    ...view,
    faces: view.faces.map((face, place) => ({ ...face, red: red.includes(place), blue: blue.includes(place) })),
    label: joined(
      view.label,
      red.length > 0 && say("Weapons.red", { count: red.length }),
      blue.length > 0 && say("Weapons.blue", { count: blue.length }),
    ),
  };
}
