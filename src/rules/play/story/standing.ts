import { CAMPAIGN, type Ref } from "../../base/index.ts";
import { find, type World } from "../../engine/index.ts";
import { findCampaign, sceneInPlay, type Telling, telling } from "../../model/index.ts";
import { woundsOf } from "../../people/harm/recovery.ts";
import { tracksOf } from "../../people/harm/track.ts";
import { castOf } from "../../sight/index.ts";
import type { Tellings } from "./card-tellings.ts";

// What the story reads from the state of the game. Each is given the world as its reader may know it.

/** The scene in play, and who is in it. */
export function sceneTelling(world: World): Telling {
  const away = findCampaign(world)?.away ?? [];
  const there = castOf(world).filter((person) =>
    person.type === "npc" ? !person.thing && !person.obstacle : !away.includes(person.ref),
  );
  return telling("scene", {
    name: sceneInPlay(world)?.name ?? "",
    aside: [...new Set(there.map(({ name }) => name))].join(", "),
  });
}

/** The kinds of telling that `looseEnds` gives. */
export const isLooseEnd = ({ kind }: Telling): boolean => ["untreated", "healing", "ticking", "unspent"].includes(kind);

export const countdownOwners = (world: World): Ref[] => [sceneInPlay(world)?.ref ?? [], CAMPAIGN].flat();

/** What is still open: the party's consequences and milestones, and the countdowns that have yet to fill. */
export function looseEnds(world: World): Tellings {
  const ends: Tellings = {};
  for (const pc of world.party().flatMap((ref) => find(world, ref, "character") ?? [])) {
    const { name } = pc;
    for (const { aspect, left } of woundsOf(world, pc))
      ends[aspect.ref] = telling(left === null ? "untreated" : "healing", { name, aspect: aspect.name });
    if (pc.milestone) ends[pc.ref] = telling("unspent", { name });
  }
  for (const { ref, name, marked, boxes } of countdownOwners(world).flatMap((owner) => tracksOf(world, owner, "never")))
    if (marked.length < boxes)
      ends[ref] = telling("ticking", { aspect: name, count: marked.length, other: String(boxes) });
  return ends;
}
