import * as v from "valibot";
import { diceSetOf } from "../base/index.ts";
import { diceKindOf } from "./dice-options.ts";

export const WEAPON_RULES = ["ratings", "limits", "dice", "aspects"] as const;

export const weaponOptions = {
  /** What the ratings of weapons and armour do. */
  weapons: v.optional(v.picklist(WEAPON_RULES), "ratings"),
};

interface Needs {
  /** Dice with a plus face. */
  signs?: boolean;
  /** Consequences to force. */
  slots?: boolean;
}

const NEEDS: Record<(typeof WEAPON_RULES)[number], Needs> = {
  ratings: {},
  limits: {},
  dice: { signs: true },
  aspects: { slots: true },
};

type WeaponOptions = Parameters<typeof diceKindOf>[0] & {
  weapons: keyof typeof NEEDS;
  consequences: { kind: string; shifts: number }[];
};

/** What a consequence of each class absorbs: mild, moderate and so on. */
export const severitiesOf = ({ consequences }: Pick<WeaponOptions, "consequences">): number[] =>
  [...new Set(consequences.flatMap(({ kind, shifts }) => (kind === "extreme" || shifts === 0 ? [] : shifts)))].toSorted(
    (a, b) => a - b,
  );

/** Whether the table has chosen a variant, rather than leaving weapons as they are. */
export const variesWeapons = ({ weapons }: Pick<WeaponOptions, "weapons">): boolean => weapons !== WEAPON_RULES[0];

export const MEANINGLESS_WEAPONS: [key: string, path: string, applies: (rules: WeaponOptions) => boolean][] = [
  [
    "coloursNeedSigns",
    "weapons",
    (rules) => !!NEEDS[rules.weapons].signs && !diceSetOf(diceKindOf(rules)).terms.some(({ signs }) => signs),
  ],
  ["forcingNeedsSlots", "weapons", (rules) => !!NEEDS[rules.weapons].slots && severitiesOf(rules).length === 0],
];
