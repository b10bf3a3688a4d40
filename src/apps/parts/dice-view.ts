import { say } from "../../data/words.ts";
import { type Dice, type DiceTerm, diceValue, fallenDice } from "../../rules/index.ts";
import { figure, signed } from "../base/words.ts";

/** What a die shows for a value. */
export const dieGlyph = ({ signs }: DiceTerm, value: number): string =>
  signs ? (["−", "", "+"][value + 1] ?? "") : figure(value);

export function diceView(dice: Dice) {
  const fallen = fallenDice(dice);
  if (fallen.length === 0) return undefined;
  const value = signed(diceValue(dice));
  const faces = fallen.map((die) => (die.term.signs ? signed : figure)(die.value)).join(", ");
  return {
    faces: fallen.map((die) => ({ glyph: dieGlyph(die.term, die.value), dropped: die.dropped })),
    value,
    label: say("Check.dice", { faces, value }),
  };
}
