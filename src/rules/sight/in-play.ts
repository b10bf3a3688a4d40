import { CAMPAIGN, type Ref } from "../base/index.ts";
import { ANY_ENCOUNTER, childrenOf, find, type World } from "../engine/index.ts";
import { type Aspect, aspectsOn, type Combatant, findPerson, type Person, sceneInPlay } from "../model/index.ts";

/** An encounter that is hidden, or neither active nor started, is being prepared, and only the GM knows of it. */
export function encounterInPlay(world: World, ref: Ref): boolean {
  const encounter = find(world, ref, "encounter");
  world.relyOn?.(ref, "hidden");
  return !!encounter && (encounter.round > 0 || (!encounter.hidden && ref === world.activeEncounter()));
}

export const combatantsInPlay = (world: World): Combatant[] =>
  world
    .encounters()
    .filter((ref) => encounterInPlay(world, ref))
    .flatMap((ref) => childrenOf(world, ref, "combatant"));

/** A fight whose PCs have all gone on to the active one has been left behind, and its NPCs with it. */
function presentFighters(world: World): Combatant[] {
  const [party, active] = [world.party(), world.activeEncounter()];
  const moved = active ? childrenOf(world, active, "combatant").map(({ actor }) => actor) : [];
  return world.encounters().flatMap((ref) => {
    const roster = encounterInPlay(world, ref) ? childrenOf(world, ref, "combatant") : [];
    const pcs = ref === active ? [] : roster.filter(({ actor }) => party.includes(actor));
    return pcs.length > 0 && pcs.every(({ actor }) => moved.includes(actor)) ? [] : roster;
  });
}

/** Everyone in the scene: the party, its own cast, those in an encounter, and `others` (such as a check's sides). */
export function castOf(world: World, others: readonly Ref[] = []): Person[] {
  const present = [...(sceneInPlay(world)?.cast ?? []), ...presentFighters(world)].map(({ actor }) => actor);
  return [...new Set([...others, ...world.party(), ...present])].flatMap((ref) => findPerson(world, ref) ?? []);
}

/** The actors whose aspects can be invoked. */
export function aspectOwners(world: World, others: readonly Ref[] = []): Ref[] {
  const scene = sceneInPlay(world);
  return [...(scene ? [scene.ref] : []), ...castOf(world, others).map(({ ref }) => ref), CAMPAIGN];
}

export const aspectsInPlay = (world: World, others: readonly Ref[] = []): Aspect[] =>
  aspectOwners(world, others).flatMap((owner) => aspectsOn(world, owner));

/** For a command whose result depends on who is in the scene, so that undo keeps it with whatever brought or took them. */
export function relyOnCast(world: World): void {
  world.relyOn?.(sceneInPlay(world)?.ref ?? "", "cast");
  world.relyOn?.(ANY_ENCOUNTER, "round", "hidden");
  for (const ref of world.encounters()) world.relyOn?.(ref);
}
