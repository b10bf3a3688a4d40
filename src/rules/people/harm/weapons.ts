import { type Dice, fallenDice, type Ref } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import { findContainer } from "../../model/index.ts";
import type { Rules } from "../../options/index.ts";
import { extrasOf } from "../extra.ts";

/** An attack that has tied or better, as weapons and armour see it. */
interface Blow {
  /** Its shifts so far. */
  shifts: number;
  style: boolean;
  weapon: number;
  armour: number;
  attacking: Dice;
  defending: Dice;
}

/** What weapons and armour do. Each of its steps gives the shifts that it adds to a hit, or takes off. */
interface WeaponRule {
  weapon?: (blow: Blow) => number;
  armour?: (blow: Blow) => number;
  /** The most that gets through, once all else has counted. */
  ceiling?: (blow: Blow) => number;
  /** Whether a rating is simply added. */
  adds?: boolean;
  /** Whether the lowest armour rating is the best. */
  lowIsHeavy?: boolean;
  /** Whether ratings colour dice. */
  colours?: boolean;
  /** Whether ratings are classes of consequence, to force or to absorb. */
  classes?: boolean;
}

const MOST_COLOURED = 4;

/** The places of the dice that a rating colours: the first are red and the last blue, so that one roll can have both. */
export function colouredDice(dice: Dice, rating: number, colour: "red" | "blue"): number[] {
  const signed = fallenDice(dice).flatMap(({ term, dropped }, place) => (term.signs && !dropped ? place : []));
  return (colour === "red" ? signed : signed.toReversed()).slice(0, Math.max(0, Math.min(MOST_COLOURED, rating)));
}

const pluses = (dice: Dice, rating: number, colour: "red" | "blue"): number =>
  colouredDice(dice, rating, colour).filter((place) => (fallenDice(dice)[place]?.value ?? 0) > 0).length;

const RULES: Record<Rules["weapons"], WeaponRule> = {
  ratings: { adds: true, weapon: ({ weapon }) => weapon, armour: ({ armour }) => armour },
  limits: {
    weapon: ({ weapon, shifts }) => Math.max(0, weapon - shifts),
    ceiling: ({ armour, style }) => (armour > 0 && !style ? armour : Infinity),
    lowIsHeavy: true,
  },
  dice: {
    weapon: ({ attacking, weapon }) => pluses(attacking, weapon, "red"),
    armour: ({ defending, armour }) => pluses(defending, armour, "blue"),
    colours: true,
  },
  aspects: { classes: true },
};

export const weaponRuleOf = ({ weapons }: Rules): WeaponRule => RULES[weapons];

/** Armour does not stack: the best counts. 0 is none. */
export function armourOf(world: World, actor: Ref): number {
  const worn = extrasOf(world, actor)
    .map(({ armour }) => armour)
    .filter((armour) => armour > 0);
  // What lies in a container does not protect it.
  if (worn.length === 0 || findContainer(world, actor)) return 0;
  return weaponRuleOf(world.rules).lowIsHeavy ? Math.min(...worn) : Math.max(...worn);
}
