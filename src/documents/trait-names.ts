import {
  allChoices,
  combinable,
  combined,
  type CommandOf,
  namesFor,
  type Person,
  type Trait,
  type TraitChoice,
  type World,
} from "../rules/index.ts";

const words = (text: string): string =>
  text
    .normalize("NFKD")
    .replaceAll(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll(/[\s+,]+/g, " ")
    .trim();

type Chosen = Pick<CommandOf<"check.start">, "traits" | "roll">;
type Naming = (trait: Trait) => string[];

const ownNames: Naming = ({ name, key }) => [name, key].filter(Boolean).map(words);

const anyNames: Naming = (trait) => [...ownNames(trait), ...namesFor(trait.key).map(words)];

/** Every way to name a choice in full: by names or keys, in either order. */
function spellings({ traits: [first, second] }: TraitChoice, namesOf: Naming): string[] {
  if (!first || !second) return first ? namesOf(first) : [""];
  return namesOf(first).flatMap((a) => namesOf(second).flatMap((b) => [`${a} ${b}`, `${b} ${a}`]));
}

/** Naming half of a pair picks its best partner, and leaves the dice until the roller has seen it. */
function traitsNamed(choices: TraitChoice[], text: string, namesOf: Naming): Chosen | undefined {
  const wanted = words(text);
  const whole = choices.find((choice) => spellings(choice, namesOf).includes(wanted));
  if (whole) return { traits: whole.ids };
  const [best] = choices
    .filter(({ traits }) => traits.flatMap(namesOf).includes(wanted))
    .toSorted((a, b) => b.total - a.total);
  return best && { traits: best.ids, roll: false };
}

function pairsOf(world: World, person: Person): TraitChoice[] {
  const all = combinable(world, person);
  return all.flatMap((first, index) => all.slice(index + 1).map((second) => combined(world.rules, first, second)));
}

/** The traits that a macro or a typed line names. Someone's own names come before those of other languages. */
export function traitsCalled(world: World, person: Person, text: string): Chosen | undefined {
  const namedBy = (naming: Naming) =>
    traitsNamed(allChoices(world, person), text, naming) ?? traitsNamed(pairsOf(world, person), text, naming);
  return namedBy(ownNames) ?? namedBy(anyNames);
}
