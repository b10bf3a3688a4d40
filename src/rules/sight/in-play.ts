import { CAMPAIGN, mapDefined, type Ref } from "../base/index.ts";
import { ANY_ENCOUNTER, childrenOf, find, remembered, type World } from "../engine/index.ts";
import {
  type Aspect,
  aspectsOn,
  type Combatant,
  findPerson,
  partyAtHand,
  type Person,
  sceneInPlay,
  sharedThings,
} from "../model/index.ts";

/** An encounter that is hidden, or neither active nor started, is being prepared, and only the GM knows of it. Nor is a parked one in play. */
export function encounterInPlay(world: World, ref: Ref): boolean {
  const encounter = find(world, ref, "encounter");
  return (
    !!encounter && !encounter.parked && (encounter.round > 0 || (!encounter.hidden && ref === world.activeEncounter()))
  );
}

export const combatantsInPlay = (world: World): Combatant[] =>
  world
    .encounters()
    .filter((ref) => encounterInPlay(world, ref))
    .flatMap((ref) => childrenOf(world, ref, "combatant"));

/** A fight whose PCs have all gone on to the one that is being played has been left behind, and its NPCs with it. */
const presentFighters = remembered(["encounter", "combatant"], (world): Ref[] => {
  const party = new Set(world.party());
  const [played = [], ...others] = world
    .encounters()
    .filter((ref) => encounterInPlay(world, ref))
    .map((ref) => childrenOf(world, ref, "combatant").map(({ actor }) => actor));
  const isLeft = (roster: Ref[]): boolean => {
    const pcs = roster.filter((actor) => party.has(actor));
    return pcs.length > 0 && pcs.every((actor) => played.includes(actor));
  };
  return played.concat(...others.filter((roster) => !isLeft(roster)));
});

/** Everyone in the scene: the party, its own cast, those in an encounter, and `others` (such as a check's sides). */
export function castOf(world: World, others: readonly Ref[] = []): Person[] {
  const present = [
    ...(sceneInPlay(world)?.cast ?? []).map(({ actor }) => actor),
    ...presentFighters(world.truth ?? world),
  ];
  const refs = new Set([...others, ...partyAtHand(world), ...sharedThings(world), ...present]);
  return mapDefined([...refs], (ref) => findPerson(world, ref));
}

/** The actors whose aspects can be invoked. */
export function aspectOwners(world: World, others: readonly Ref[] = []): Ref[] {
  const scene = sceneInPlay(world);
  return [...(scene ? [scene.ref] : []), ...castOf(world, others).map(({ ref }) => ref), CAMPAIGN];
}

export function aspectsInPlay(world: World, others: readonly Ref[] = []): Aspect[] {
  const aspects: Aspect[] = [];
  for (const owner of aspectOwners(world, others)) aspects.push(...aspectsOn(world, owner));
  return aspects;
}

/** For a command whose result depends on who is in the scene, so that undo keeps it with whatever brought or took them. */
export function relyOnCast(world: World): void {
  world.relyOn?.(sceneInPlay(world)?.ref ?? "", "cast");
  world.relyOn?.(ANY_ENCOUNTER, "round", "hidden");
  for (const ref of world.encounters()) world.relyOn?.(ref);
}
