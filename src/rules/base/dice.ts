export const DICE_KINDS = ["4dF", "2d6"] as const;
type DiceKind = (typeof DICE_KINDS)[number];

export interface DiceSpec {
  kind: DiceKind;
  /** 1 for Advantage (one more die, drop the worst), -1 for Disadvantage, else 0. */
  edge: number;
}

export interface Dice extends DiceSpec {
  /** Empty until rolled. */
  faces: number[];
}

const KINDS = {
  "4dF": { count: 4, worst: -1, best: 1, offset: 0, die: "df", signs: true },
  "2d6": { count: 2, worst: 1, best: 6, offset: -7, die: "d6", signs: false },
} satisfies Record<DiceKind, unknown>;

const countOf = ({ kind, edge }: DiceSpec): number => KINDS[kind].count + Math.abs(edge);

/** The dice to throw, in Foundry's notation. The rules do the dropping and the sums. */
export const formulaOf = (spec: DiceSpec): string => `${countOf(spec)}${KINDS[spec.kind].die}`;

/** Whether the faces are a minus, a blank and a plus, rather than numbers. */
export const showsSigns = ({ kind }: DiceSpec): boolean => KINDS[kind].signs;

export function fitsSpec(spec: DiceSpec, faces: number[]): boolean {
  const { worst, best } = KINDS[spec.kind];
  return (
    faces.length === countOf(spec) && faces.every((face) => Number.isInteger(face) && face >= worst && face <= best)
  );
}

export function blankFaces(spec: DiceSpec): number[] {
  const { worst, best } = KINDS[spec.kind];
  return Array.from({ length: countOf(spec) }, () => Math.round((worst + best) / 2));
}

/** The index of the die that Advantage or Disadvantage drops, or -1. */
export function droppedIndex({ edge, faces }: Dice): number {
  return edge === 0 ? -1 : faces.indexOf(edge > 0 ? Math.min(...faces) : Math.max(...faces));
}

function keptFaces(dice: Dice): number[] {
  const dropped = droppedIndex(dice);
  return dice.faces.filter((_, index) => index !== dropped);
}

export function diceValue(dice: Dice): number {
  return dice.faces.length === 0 ? 0 : keptFaces(dice).reduce((sum, face) => sum + face, KINDS[dice.kind].offset);
}

/** Whether every die that counts is at its best, or every one at its worst. */
export function isExtreme(dice: Dice): boolean {
  const { worst, best } = KINDS[dice.kind];
  const kept = keptFaces(dice);
  return kept.length > 0 && [worst, best].some((end) => kept.every((face) => face === end));
}

const distributions = new Map<string, Map<number, number>>();

/** The exact chance of each value. */
export function distribution(spec: DiceSpec): ReadonlyMap<number, number> {
  const key = `${spec.kind}${spec.edge}`;
  const known = distributions.get(key);
  if (known) return known;
  const { worst, best } = KINDS[spec.kind];
  const faces = Array.from({ length: best - worst + 1 }, (_, index) => worst + index);
  let throws: number[][] = [[]];
  for (let die = 0; die < countOf(spec); die++) throws = throws.flatMap((some) => faces.map((face) => [...some, face]));
  const chances = new Map<number, number>();
  for (const thrown of throws) {
    const value = diceValue({ kind: spec.kind, edge: spec.edge, faces: thrown });
    chances.set(value, (chances.get(value) ?? 0) + 1 / throws.length);
  }
  distributions.set(key, chances);
  return chances;
}
