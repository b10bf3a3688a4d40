import { memoised, sum } from "./data.ts";

/** Dice that are alike and thrown together. */
export interface DiceTerm {
  count: number;
  /** In Foundry's notation. */
  die: string;
  /** What each face adds, by the number that Foundry gives it. */
  worth: ReadonlyMap<number, number>;
  /** Whether the faces read as a minus, a blank and a plus. */
  signs: boolean;
}

/** What is thrown, and how its sum is read. */
interface DiceSet {
  terms: DiceTerm[];
  read: (sum: number) => number;
}

const fate = (count: number, sign = 1): DiceTerm => ({
  count,
  die: "df",
  worth: new Map([-1, 0, 1].map((face) => [face, face && face * sign])),
  signs: true,
});

const numbered = (count: number, sides: number, worth: (face: number) => number): DiceTerm => ({
  count,
  die: `d${sides}`,
  signs: false,
  worth: new Map(Array.from({ length: sides }, (_, index) => [index + 1, worth(index + 1)])),
});

const [MOST_DICE, MOST_SIDES] = [10, 20];

/** Reads dice and whole numbers that are added and subtracted, such as "3dF + d6 − 3". */
export function parseFormula(text: string): DiceSet | undefined {
  const parts = text
    .toLowerCase()
    .replaceAll(/[−–]/g, "-")
    .trim()
    .split(/\s*(?=[+-])/);
  const terms: DiceTerm[] = [];
  let offset = 0;
  for (const part of parts) {
    const [, minus, count = "", sides, constant] =
      /^(?:\+|(-))?\s*(?:([1-9]\d?)?d(f|[2-9]|[1-9]\d)|(\d\d?))$/.exec(part) ?? [];
    const sign = minus ? -1 : 1;
    if (constant) offset += sign * Number(constant);
    else if (sides === "f") terms.push(fate(Number(count) || 1, sign));
    else if (Number(sides) <= MOST_SIDES)
      terms.push(numbered(Number(count) || 1, Number(sides), (face) => face * sign));
    else return undefined;
  }
  const thrown = sum(terms.map(({ count }) => count));
  return thrown > 0 && thrown <= MOST_DICE ? { terms, read: (total) => total + offset } : undefined;
}

export const DICE_KINDS = ["4dF", "2d6", "d6-d6", "4d6", "3d6"] as const;

/** The least that three dice must make for each result from −3 up. */
const THREE_DICE = [4, 5, 7, 9, 13, 15, 17, 18];

const plain = (total: number): number => total;
const NAMED: Record<(typeof DICE_KINDS)[number], DiceSet> = {
  "4dF": { terms: [fate(4)], read: plain },
  "2d6": { terms: [numbered(2, 6, plain)], read: (total) => total - 7 },
  "d6-d6": { terms: [numbered(1, 6, plain), numbered(1, 6, (face) => -face)], read: plain },
  "4d6": { terms: [{ ...numbered(4, 6, (face) => Math.ceil(face / 2) - 2), signs: true }], read: plain },
  "3d6": { terms: [numbered(3, 6, plain)], read: (total) => THREE_DICE.filter((least) => total >= least).length - 4 },
};

/** The kind of a table's own formula. Its mark keeps "2d6" as typed apart from the kind of that name. */
export const ownDice = (formula: string): string => `=${formula}`;

const named = new Map<string, DiceSet>(Object.entries(NAMED));

/** A kind that cannot be read is Fate dice, so that a damaged card still shows. */
export const diceSetOf = memoised(
  (kind: string): DiceSet => named.get(kind) ?? parseFormula(kind.slice(1)) ?? NAMED["4dF"],
);
