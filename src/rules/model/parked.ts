import { kindOf, parentOf, type Ref } from "../base/index.ts";
import { childrenOf, find, type World } from "../engine/index.ts";
import type { Combatant } from "./encounter.ts";
import { findCampaign, type ParkedScene, sceneInPlay } from "./situation.ts";

export const parkedScenes = (world: World): ParkedScene[] => findCampaign(world)?.parked ?? [];

export const parkedPeople = (world: World): Ref[] => parkedScenes(world).flatMap(({ people }) => people);

/** Whether a card, an encounter or a combatant is set aside with its scene. */
export function isParked(world: World, ref: Ref): boolean {
  const entity = ref ? world.get(kindOf(ref) === "Combatant" ? parentOf(ref) : ref) : undefined;
  return !!entity && "parked" in entity && entity.parked === true;
}

/** The party, less those who wait in a parked scene. If all of them do, as for a flashback, they are in both. */
export function partyAtHand(world: World): readonly Ref[] {
  const truth = world.truth ?? world;
  const waiting = parkedPeople(truth);
  if (waiting.length === 0 || truth.party().every((pc) => waiting.includes(pc))) return world.party();
  const cast = sceneInPlay(truth)?.cast ?? [];
  world.relyOn?.(sceneInPlay(world)?.ref ?? "", "cast");
  return world.party().filter((pc) => !waiting.includes(pc) || cast.some(({ actor }) => actor === pc));
}

/** The combatant of someone who waits in a parked fight. */
export function parkedPost(world: World, actor: Ref): Combatant | undefined {
  const post = parkedScenes(world)
    .filter(({ people }) => people.includes(actor))
    .flatMap(({ held }) => held.filter((ref) => find(world, ref, "encounter")?.round))
    .flatMap((ref) => childrenOf(world, ref, "combatant"))
    .find((each) => each.actor === actor);
  if (post) world.relyOn?.(post.ref);
  return post;
}
