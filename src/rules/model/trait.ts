import { idOf, mapDefined, memoised, type Ref, refuse, Table } from "../base/index.ts";
import { childrenOf, remembered, type World } from "../engine/index.ts";
import { groupingOf, type Rules, traitRows } from "../options/index.ts";
import { groupedRating, groupsOf } from "./groups.ts";
import { findPerson, type ItemBase, type Person } from "./person.ts";

/** An attribute, approach or skill. */
export interface Trait extends ItemBase {
  type: "trait";
  /** Its key in the rules' trait list, or "" for one of the character's own. */
  key: string;
  /** The key of its list, or "" for a trait that is rolled alone. */
  list: string;
  rating: number;
}

declare module "../engine/entities.ts" {
  interface Entities {
    trait: Trait;
  }
}

export function newTrait({
  key,
  name,
  list,
  rating,
}: Pick<Trait, "key" | "name" | "list" | "rating">): Omit<Trait, "ref"> {
  return { type: "trait", sort: 0, description: "", grantedBy: "", key, name, list, rating };
}

/** One way to roll: a trait from each list, one that stands alone, or none. */
export interface TraitChoice {
  ids: string[];
  traits: Trait[];
  total: number;
}

interface TraitChoices {
  /** With two lists: a row for each trait of the first, and a cell for each trait of the second. */
  grid: TraitChoice[][];
  /** The rest, best first. */
  singles: TraitChoice[];
}

/** How stunts and tracks name a trait or a track: by its key in the rules, or else by its id. */
export const handleOf = (item: { key: string; ref: Ref }): string => item.key || idOf(item.ref);

/** Someone's traits with the ratings that their groups give them. */
function groupedTraits(world: World, actor: Ref): Trait[] {
  const traits = childrenOf(world, actor, "trait");
  const person = groupingOf(world.rules).used && findPerson(world, actor);
  if (!person) return traits;
  const groups = groupsOf(world, person);
  const rated = (trait: Trait): Trait => ({
    ...trait,
    rating: groupedRating(world, person, groups, { ...trait, handle: handleOf(trait) }),
  });
  return groups.length === 0 ? traits : traits.map((trait) => (trait.grantedBy ? trait : rated(trait)));
}

/** A trait that an extra grants adds to its owner's own trait of the same key. */
function workOutTraits(world: World, actor: Ref): Trait[] {
  const all = groupedTraits(world, actor).filter(
    ({ list }) => !list || world.rules.traits.some(({ key }) => key === list),
  );
  const baseOf = (trait: Trait): Trait =>
    (trait.grantedBy && trait.key && all.find(({ key, grantedBy }) => key === trait.key && !grantedBy)) || trait;
  const adding = all.filter((trait) => baseOf(trait) !== trait);
  if (adding.length === 0) return all;
  return all
    .filter((trait) => !adding.includes(trait))
    .map((trait) => {
      const added = adding.filter((other) => baseOf(other) === trait);
      return { ...trait, rating: added.reduce((sum, { rating }) => sum + rating, trait.rating) };
    });
}

const READS = ["trait", "character", "npc"] as const;
const traitsByActor = remembered(READS, (world) => memoised((actor: Ref) => workOutTraits(world, actor)));

function relyOnGroups(world: World, actor: Ref): void {
  if (groupingOf(world.rules).used && findPerson(world, actor)) world.relyOn?.(actor, "groups", "levels");
}

/** Someone's traits under the world's rules. */
export function traitsOf(world: World, actor: Ref): readonly Trait[] {
  relyOnGroups(world, actor);
  return traitsByActor(world)(actor);
}

export const findTrait = (world: World, actor: Ref, handle: string): Trait | undefined =>
  traitsOf(world, actor).find((trait) => handleOf(trait) === handle);

const choiceOf = (...traits: Trait[]): TraitChoice => ({
  ids: traits.map((trait) => idOf(trait.ref)),
  traits,
  total: traits.reduce((sum, trait) => sum + trait.rating, 0),
});

const pairOf = (first: TraitChoice, second: TraitChoice): TraitChoice => ({
  ids: [...first.ids, ...second.ids],
  traits: [...first.traits, ...second.traits],
  total: first.total + second.total,
});

/** Another item, as a trait that is rolled alone. */
export function asTrait({ ref, name, sort, grantedBy, description }: ItemBase, rating: number): Trait {
  return { type: "trait", ref, name, sort, grantedBy, description, rating, key: "", list: "" };
}

/** Someone's aspects and extras that have a rating, each as a trait that is rolled alone. A roll would name a hidden one. */
function ratedItems(world: World, actor: Ref): Trait[] {
  return mapDefined(world.rules.ratedItems ? world.children(actor) : [], (item): Trait | undefined => {
    if (
      item.type === "trait" ||
      !("rating" in item && "sort" in item) ||
      item.rating === null ||
      ("hidden" in item && item.hidden)
    )
      return undefined;
    return asTrait(item, item.rating);
  });
}

/** What else of someone's can be rolled alone. It is never taken for their best. */
export const otherRatings = new Table<(world: World, actor: Ref) => Trait[]>();

function choicesOfTraits(world: World, actor: Ref): TraitChoices {
  const all = traitsOf(world, actor);
  const [first = [], second] = world.rules.traits.map(({ key }) => all.filter((trait) => trait.list === key));
  const columns = second?.map((trait) => choiceOf(trait)) ?? [];
  const rows = columns.length > 0 ? first.map((trait) => choiceOf(trait)) : [];
  const grid = rows.map((row) => columns.map((column) => pairOf(row, column)));
  const alone = world.rules.traits.length > 0 ? all.filter((trait) => !trait.list) : [];
  return { grid, singles: [...(second ? [] : first), ...alone].map((trait) => choiceOf(trait)) };
}

const choicesByActor = remembered(READS, (world) => memoised((actor: Ref) => choicesOfTraits(world, actor)));

/** Every way that someone can roll under the world's rules. Traits of other rules stay on the sheet, unused. */
export function traitChoices(world: World, person: Person): TraitChoices {
  relyOnGroups(world, person.ref);
  const { grid, singles: own } = choicesByActor(world)(person.ref);
  const singles = [...own];
  const bare = grid.length + singles.length === 0;
  singles.push(...ratedItems(world, person.ref).map((trait) => choiceOf(trait)));
  for (const ratings of otherRatings.rows())
    singles.push(...ratings(world, person.ref).map((trait) => choiceOf(trait)));
  singles.sort((a, b) => b.total - a.total);
  if (person.type === "npc" || bare) {
    const rated = person.type === "npc" && (world.rules.traits.length > 0 || !!person.obstacle);
    singles.push({ ids: [], traits: [], total: rated ? person.rating : 0 });
  }
  return { grid, singles };
}

export function allChoices(world: World, person: Person): TraitChoice[] {
  const { grid, singles } = traitChoices(world, person);
  const all: TraitChoice[] = [];
  for (const row of [...grid, singles]) all.push(...row);
  return all;
}

export function needChoice(world: World, person: Person, ids: readonly string[]): TraitChoice {
  const found = allChoices(world, person).find(
    (choice) => choice.ids.length === ids.length && choice.ids.every((id) => ids.includes(id)),
  );
  if (found) return found;
  const [first, second] = ids.map((id) => combinable(world, person).find(({ ref }) => idOf(ref) === id));
  return first && second && ids[0] !== ids[1]
    ? combined(world.rules, first, second)
    : refuse("noSuchTraits", { name: person.name });
}

/** The traits of which someone can roll any two together, where the rules allow that. */
export function combinable(world: World, { ref }: Person): Trait[] {
  const { combine, traits } = world.rules;
  return combine ? [...(traits.length > 0 ? traitsOf(world, ref) : []), ...ratedItems(world, ref)] : [];
}

/** Two traits together. A whole rating has the ladder's zero in it and half of a pair has half, and the total has it once. */
export function combined({ traits, ladder: { zero } }: Rules, first: Trait, second: Trait): TraitChoice {
  const choice = choiceOf(first, second);
  const wholes = choice.traits.filter(({ list }) => !list || traits.length < 2).length;
  return { ...choice, total: choice.total - Math.ceil((zero * wholes) / 2) };
}

export const usesAny = (choice: TraitChoice, keys: readonly string[]): boolean =>
  choice.traits.some((trait) => keys.includes(trait.key));

/** The first of the choices with the highest total. */
export const highest = (choices: readonly TraitChoice[]): TraitChoice | undefined =>
  choices.reduce<TraitChoice | undefined>((best, each) => (best && best.total >= each.total ? best : each), undefined);

/** The best choice that uses one of these traits. Someone who has none of them rolls their plain rating. */
export function bestChoice(world: World, person: Person, keys: readonly string[]): TraitChoice {
  const choices = allChoices(world, person);
  return (
    highest(choices.filter((choice) => usesAny(choice, keys))) ??
    highest(choices.filter(({ ids }) => ids.length === 0)) ??
    highest(choices.filter(({ traits }) => traits.every(({ ref }) => world.get(ref)?.type !== "track"))) ??
    choiceOf()
  );
}

/** The keys of the traits that the rules single out for attacking or defending. Where every trait will do, none is. */
function keysFor(rules: Rules, use: "attacks" | "defends"): string[] {
  const listed = traitRows(rules);
  const fitting = listed.filter((trait) => trait[use]);
  return fitting.length < listed.length ? fitting.map(({ key }) => key) : [];
}

export const suits = (world: World, choice: TraitChoice, use: "attacks" | "defends"): boolean =>
  usesAny(choice, keysFor(world.rules, use));

/** The keys of the traits to suggest against someone who uses these. One that the rules do not list could be any attack. */
export function defenceKeys(rules: Rules, against: readonly { key: string }[]): string[] {
  const { defences } = rules;
  if (defences.length === 0) return keysFor(rules, "defends");
  const keys = new Set(against.map(({ key }) => key));
  const listed = traitRows(rules);
  const rows = defences.filter(({ attack }) => attack && keys.has(attack));
  const mirrored = listed.filter(({ key, defends }) => defends && keys.has(key)).map(({ key }) => key);
  if (rows.length === 0 && mirrored.length > 0) return mirrored;
  const isAttack = ({ attack }: { attack: string }): boolean =>
    listed.some(({ key, attacks }) => attacks && key === attack);
  return (rows.length > 0 ? rows : defences.filter(isAttack)).flatMap(({ by }) => by);
}

export const suitsDefence = (world: World, choice: TraitChoice, against: readonly { key: string }[]): boolean =>
  usesAny(choice, defenceKeys(world.rules, against));
