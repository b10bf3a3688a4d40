import { memoised, sum } from "./data.ts";
import { diceSetOf, type DiceTerm } from "./dice-kinds.ts";

export interface DiceSpec {
  /** One of `DICE_KINDS`, or a formula that `ownDice` has marked. */
  kind: string;
  /** 1 for Advantage (one more die of the first term, and drop that term's worst), -1 for Disadvantage, else 0. */
  edge: number;
}

export interface Dice extends DiceSpec {
  /** Empty until rolled. */
  faces: number[];
}

const termsOf = ({ kind, edge }: DiceSpec): DiceTerm[] =>
  diceSetOf(kind).terms.map((term, index) =>
    index === 0 && edge ? { ...term, count: term.count + Math.abs(edge) } : term,
  );

const thrownDice = memoised((kind: string) =>
  memoised((edge: number) => termsOf({ kind, edge }).flatMap((term) => Array.from({ length: term.count }, () => term))),
);

/** Each die to throw, in order, as its term. */
export const eachDie = ({ kind, edge }: DiceSpec): readonly DiceTerm[] => thrownDice(kind)(edge);

/** The dice to throw, in Foundry's notation. The rules do the dropping and the sums. */
export const formulaOf = (spec: DiceSpec): string =>
  termsOf(spec)
    .map(({ count, die }) => `${count}${die}`)
    .join(" + ");

export function fitsSpec(spec: DiceSpec, faces: number[]): boolean {
  const dice = eachDie(spec);
  return faces.length === dice.length && faces.every((face, index) => dice[index]?.worth.has(face));
}

export const blankFaces = (spec: DiceSpec): number[] =>
  eachDie(spec).map(({ worth }) => [...worth.keys()][Math.floor(worth.size / 2)] ?? 0);

/** Each die that has fallen: what it adds, and whether Advantage or Disadvantage drops it. */
export function fallenDice(dice: Dice): { term: DiceTerm; value: number; dropped: boolean }[] {
  if (dice.faces.length === 0) return [];
  const all = eachDie(dice).map((term, index) => ({
    term,
    value: term.worth.get(dice.faces[index] ?? 0) ?? 0,
    dropped: false,
  }));
  const [spare] = dice.edge ? all.slice(0, all[0]?.term.count).toSorted((a, b) => dice.edge * (a.value - b.value)) : [];
  if (spare) spare.dropped = true;
  return all;
}

const keptDice = (dice: Dice) => fallenDice(dice).filter(({ dropped }) => !dropped);

export const diceValue = (dice: Dice): number =>
  dice.faces.length === 0 ? 0 : diceSetOf(dice.kind).read(sum(keptDice(dice).map(({ value }) => value)));

/** 1 if every die that counts is at its best, -1 if every one is at its worst, else 0. */
export function extremeOf(dice: Dice): number {
  const kept = keptDice(dice);
  const allAt = (end: typeof Math.max): number =>
    Number(kept.length > 0 && kept.every(({ term, value }) => value === end(...term.worth.values())));
  return allAt(Math.max) - allAt(Math.min);
}

/** How many ways there are to each value. */
type Ways = Map<number, number>;

function addDie(ways: Ways, values: readonly number[]): Ways {
  const next: Ways = new Map();
  for (const [total, count] of ways)
    for (const value of values) next.set(total + value, (next.get(total + value) ?? 0) + count);
  return next;
}

/** The ways to each sum of one term, less the die that an edge drops. */
function waysOf({ count, worth }: DiceTerm, edge: number): Ways {
  const values = [...worth.values()];
  const thrown = (faces: number[]): Ways =>
    Array.from({ length: count }, () => faces).reduce(addDie, new Map([[0, 1]]));
  if (!edge) return thrown(values);
  const ways: Ways = new Map();
  // The throws that drop `end` are those with nothing beyond it, less those that do not reach it.
  for (const end of new Set(values)) {
    const short = thrown(values.filter((value) => edge * (value - end) > 0));
    for (const [total, all] of thrown(values.filter((value) => edge * (value - end) >= 0))) {
      const found = all - (short.get(total) ?? 0);
      if (found > 0) ways.set(total - end, (ways.get(total - end) ?? 0) + found);
    }
  }
  return ways;
}

function chancesOf(spec: DiceSpec): Map<number, number> {
  const [first] = termsOf(spec);
  const ways = eachDie(spec)
    .slice(first?.count)
    .map(({ worth }) => [...worth.values()])
    .reduce(addDie, first ? waysOf(first, spec.edge) : new Map<number, number>());
  const [all, { read }] = [sum([...ways.values()]), diceSetOf(spec.kind)];
  const chances = new Map<number, number>();
  for (const [total, count] of ways) chances.set(read(total), (chances.get(read(total)) ?? 0) + count / all);
  return chances;
}

const distributions = memoised((kind: string) => memoised((edge: number) => chancesOf({ kind, edge })));

/** The exact chance of each value. */
export const distribution = ({ kind, edge }: DiceSpec): ReadonlyMap<number, number> => distributions(kind)(edge);
