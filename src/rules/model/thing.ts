import { parentOf, type Ref } from "../base/index.ts";
import { type Entity, find, type World } from "../engine/index.ts";
import type { ThingKind } from "../options/index.ts";
import type { Npc, Person } from "./person.ts";

// A ship, a place, an organisation or a container is an NPC that has a kind of thing.

export const isThing = (person: Person): boolean => person.type === "npc" && person.thing !== "";

export const kindOfThing = ({ rules }: Pick<World, "rules">, person: Person): ThingKind | undefined =>
  person.type === "npc" ? rules.things.find(({ key }) => key === person.thing) : undefined;

/** Whether it is a thing that players own. Like the party it is in every scene, but it has no points and earns the GM none. */
export function isShared(world: World, person: Person): boolean {
  if (person.type !== "npc" || !person.thing) return false;
  world.relyOn?.(person.ref, "thing");
  return world.playersNpcs().includes(person.ref);
}

export const sharedThings = (world: World): Ref[] =>
  world.playersNpcs().filter((ref) => {
    world.relyOn?.(ref, "thing");
    return find(world, ref, "npc")?.thing;
  });

/** Whether someone is on the players' side, unless an encounter puts them on another. */
export const isAlly = (world: World, person: Person): boolean => person.type === "character" || isShared(world, person);

export function findContainer(world: World, ref: Ref): Npc | undefined {
  const npc = find(world, ref, "npc");
  return npc?.thing && kindOfThing(world, npc)?.container ? npc : undefined;
}

/** Whether an item is shut away in a container: an extra, or what an extra grants. */
export const isLockedAway = (world: World, item: Entity): boolean =>
  (item.type === "extra" || ("grantedBy" in item && item.grantedBy !== "")) &&
  !!find(world, parentOf(item.ref), "npc")?.locked;
