import type { Say } from "../engine/refusal.ts";
import type { Track } from "../harm/track.ts";
import { nameOf, type Rules } from "../presets/options.ts";
import type { Npc, Pc, Person } from "./person.ts";
import type { Trait } from "./trait.ts";

export type StartingItem = Omit<Trait, "ref"> | Omit<Track, "ref">;

const NPC_BOXES = 2;

/** The traits and tracks that make a new character playable at once. */
export function startingItems(rules: Rules, type: Person["type"], say: Say): StartingItem[] {
  const full = type === "character";
  const item = (thing: { key: string; name: string }) => ({
    key: thing.key,
    name: nameOf(thing, say),
    description: "",
    grantedBy: "",
  });
  const track = { type: "track", boxes: 0, shifts: 0 } as const;
  const traits = rules.traits.flatMap(({ key: list, ratings, traits: listed }) =>
    listed.map((trait, index) => ({ type: "trait" as const, ...item(trait), list, rating: ratings[index] ?? 0 })),
  );
  const stress = (rules.stress === "none" ? [] : rules.tracks).map((each) => ({
    ...track,
    ...item(each),
    kind: "stress" as const,
    boxes: full ? each.boxes : NPC_BOXES,
    marked: [],
  }));
  const slots = rules.consequences.map((each) => ({
    ...track,
    ...item(each),
    kind: "consequence" as const,
    shifts: each.shifts,
    marked: [],
  }));
  const items = full ? [...traits, ...stress, ...slots] : [...stress.slice(0, 1), ...slots.slice(0, 1)];
  return items.map((each, index) => ({ ...each, sort: (index + 1) * 100_000 }));
}

/** The numbers that a new character starts with. */
export function startingNumbers(
  rules: Rules,
  type: Person["type"],
): Pick<Pc, "points" | "refresh"> | Pick<Npc, "rating"> {
  return type === "character" ? { points: rules.refresh, refresh: rules.refresh } : { rating: rules.npcOffset + 2 };
}
