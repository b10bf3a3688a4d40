import * as v from "valibot";
import { DICE_KINDS, ownDice, parseFormula } from "../base/index.ts";

export const DICE_CHOICES = [...DICE_KINDS, "own"] as const;

export const diceOptions = {
  dice: v.picklist(DICE_CHOICES),
  /** The table's own dice. */
  formula: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(60)), ""),
  /** Whether a user may throw real dice, and click in their faces. */
  realDice: v.optional(v.boolean(), false),
};

type DiceOptions = v.InferOutput<v.ObjectSchema<typeof diceOptions, undefined>>;

export const diceKindOf = ({ dice, formula }: DiceOptions): string => (dice === "own" ? ownDice(formula) : dice);

export const MEANINGLESS_DICE: [key: string, path: string, applies: (rules: DiceOptions) => boolean][] = [
  ["badFormula", "formula", ({ dice, formula }) => dice === "own" && !parseFormula(formula)],
];
