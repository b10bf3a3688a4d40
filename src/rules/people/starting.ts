import { mapDefined, sameName, type Say } from "../base/index.ts";
import { childrenOf, type World } from "../engine/index.ts";
import { isThing, kindOfThing, newTrait, type Npc, type Pc, type Person, type Trait } from "../model/index.ts";
import { isSharedRow, nameOf, type Rules, stressOf, type ThingKind } from "../options/index.ts";
import { newTrack, type Track, trackFromRow } from "./harm/track.ts";

export type StartingItem = Omit<Trait, "ref"> | Omit<Track, "ref">;

const NPC_BOXES = 2;

function startingTraits(rules: Rules, say: Say): StartingItem[] {
  return rules.traits.flatMap(({ key: list, ratings, traits }) =>
    traits.map((each, index) =>
      newTrait({ key: each.key, name: nameOf(each, say), list, rating: ratings[index] ?? 0 }),
    ),
  );
}

/** A character's tracks, or an NPC's short form of them: one track of `boxes`, and the first few slots. */
export function startingTracks(
  rules: Rules,
  say: Say,
  { boxes, slots }: { boxes: number | null; slots: number } = { boxes: null, slots: Infinity },
): Omit<Track, "ref">[] {
  const stress =
    boxes === null
      ? rules.tracks.map((row) => trackFromRow(row, say))
      : [newTrack({ name: say("Name.stress"), boxes })];
  return [
    ...(stressOf(rules).kept ? stress : []),
    // Someone with a character's tracks and any slot also has those that a high rating opens.
    ...rules.consequences
      .filter((row) => !isSharedRow(row))
      .filter(({ follows }, index) => index < slots || (!!follows && boxes === null && slots > 0))
      .map((row) => trackFromRow(row, say)),
    ...(slots === Infinity
      ? rules.resources.filter((row) => !isSharedRow(row)).map((row) => trackFromRow(row, say))
      : []),
  ];
}

/** The traits and tracks that make a new character playable at once. */
export function startingItems(rules: Rules, type: Person["type"], say: Say): StartingItem[] {
  const items =
    type === "character"
      ? [...startingTraits(rules, say), ...startingTracks(rules, say)]
      : startingTracks(rules, say, { boxes: NPC_BOXES, slots: 1 });
  items.forEach((item, index) => (item.sort = (index + 1) * 100_000));
  return items;
}

/** The numbers that a new character starts with. */
export function startingNumbers(
  rules: Rules,
  type: Person["type"],
): Pick<Pc, "points" | "refresh"> | Pick<Npc, "rating"> {
  return type === "character" ? { points: rules.refresh, refresh: rules.refresh } : { rating: rules.npcOffset + 2 };
}

/** The traits and tracks of a kind of thing. Each trait is rolled alone, like an NPC's. */
export function thingItems(rules: Rules, kind: ThingKind, say: Say): StartingItem[] {
  const slots = startingTracks(rules, say, { boxes: 0, slots: kind.slots }).filter(({ key }) => key);
  return [
    ...kind.traits.map((each) =>
      newTrait({ key: each.key, name: nameOf(each, say), list: "", rating: each.rating + rules.npcOffset }),
    ),
    ...kind.tracks.map((each) => newTrack({ ...each, name: nameOf(each, say) })),
    ...slots,
  ];
}

/** All that these rules give someone like this. */
export function givenItems(rules: Rules, person: Person, say: Say): StartingItem[] {
  const kind = kindOfThing({ rules }, person);
  return kind ? thingItems(rules, kind, say) : startingItems(rules, person.type, say);
}

/** The traits and tracks of the world's rules that a character lacks. An NPC has only what the GM gave them. */
export function lackingItems(world: World, person: Person, say: Say): StartingItem[] {
  if (person.type === "npc" && !kindOfThing(world, person)) return [];
  const traits = childrenOf(world, person.ref, "trait").filter(({ grantedBy }) => !grantedBy);
  const tracks = childrenOf(world, person.ref, "track").filter(({ grantedBy }) => !grantedBy);
  const wanted = givenItems(world.rules, person, say);
  // A trait of the same key in another list is on another scale, so it does not stand in.
  const lacks = (item: StartingItem): boolean =>
    item.type === "track"
      ? !tracks.some(({ key }) => key === item.key)
      : !traits.some(({ key, list }) => key === item.key && (!list || list === item.list));
  const named = (item: StartingItem): boolean =>
    isThing(person) && [...traits, ...tracks].some(({ type, name }) => type === item.type && sameName(name, item.name));
  const begun = new Set(mapDefined(wanted, (item) => (item.type === "trait" && !lacks(item) ? item.list : undefined)));
  // A whole list arrives with its starting ratings. One more trait in a list that is rated already starts at 0.
  return wanted
    .filter((item) => lacks(item) && !named(item))
    .map((item) => (item.type === "trait" && item.list && begun.has(item.list) ? { ...item, rating: 0 } : item));
}
