import { CAMPAIGN, parentOf, type Ref } from "../base/refs.ts";
import { childrenOf, controls, find, type User, type World } from "../engine/world.ts";
import { type Aspect, aspectsOn } from "../model/aspect.ts";
import { findPerson, type Person } from "../model/person.ts";
import { sceneInPlay } from "../model/situation.ts";
import { seesAspect } from "./hiding.ts";

const combatants = (world: World) => world.encounters().flatMap((ref) => childrenOf(world, ref, "combatant"));

const guests = (world: World) => sceneInPlay(world)?.cast ?? [];

/** An encounter that is neither active nor started is being prepared for later, and only the GM knows of it. */
export const encounterInPlay = (world: World, ref: Ref): boolean =>
  ref === world.activeEncounter() || !!find(world, ref, "encounter")?.round;

/** Everyone in the scene: the party, its own cast, those in an encounter, and `others` (such as a check's sides). */
export function castOf(world: World, others: readonly Ref[] = []): Person[] {
  const begun = world.encounters().filter((ref) => encounterInPlay(world, ref));
  const present = [...guests(world), ...begun.flatMap((ref) => childrenOf(world, ref, "combatant"))].map(
    ({ actor }) => actor,
  );
  return [...new Set([...others, ...world.party(), ...present])].flatMap((ref) => findPerson(world, ref) ?? []);
}

/** The actors whom the GM has hidden. For someone in an encounter, their combatant decides. */
export function hiddenActors(world: World): Set<Ref> {
  const fighting = combatants(world);
  const seated = new Set(fighting.map(({ actor }) => actor));
  const present = [...guests(world).filter(({ actor }) => !seated.has(actor)), ...fighting];
  return new Set(present.flatMap(({ hidden, actor }) => (hidden ? [actor] : [])));
}

/** The cast as one user knows it. */
export function visibleCast(world: World, user: User, others: readonly Ref[] = []): Person[] {
  const hidden = hiddenActors(world);
  return castOf(world, others).filter(({ ref }) => !hidden.has(ref) || controls(world, user, ref));
}

/** The actors whose aspects a user may invoke. */
export function aspectOwners(world: World, user: User, others: readonly Ref[] = []): Ref[] {
  const scene = sceneInPlay(world);
  return [...(scene ? [scene.ref] : []), ...visibleCast(world, user, others).map(({ ref }) => ref), CAMPAIGN];
}

export function aspectsInPlay(world: World, user: User, others: readonly Ref[] = []): Aspect[] {
  return aspectOwners(world, user, others)
    .flatMap((owner) => aspectsOn(world, owner))
    .filter((aspect) => seesAspect(user, aspect));
}

export const isSecret = (world: World, aspect: Aspect): boolean =>
  aspect.hidden || hiddenActors(world).has(parentOf(aspect.ref));
