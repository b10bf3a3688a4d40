import { CAMPAIGN, parentOf, type Ref, refuse } from "../base/index.ts";
import {
  type Card,
  type CardBase,
  childrenOf,
  controls,
  find,
  findCard,
  isPrivate,
  need,
  type Tx,
  type User,
  type World,
} from "../engine/index.ts";
import {
  type Aspect,
  aspectsOn,
  type Combatant,
  findPerson,
  type Member,
  type Person,
  playsMember,
  type RollBase,
  sceneInPlay,
  type Side,
} from "../model/index.ts";

const combatants = (world: World) => world.encounters().flatMap((ref) => childrenOf(world, ref, "combatant"));

const guests = (world: World) => sceneInPlay(world)?.cast ?? [];

/** An encounter that is neither active nor started is being prepared for later, and only the GM knows of it. */
export const encounterInPlay = (world: World, ref: Ref): boolean =>
  ref === world.activeEncounter() || !!find(world, ref, "encounter")?.round;

/** The combatants of the encounters in play. A fight whose PCs have all gone on to the active one has been left behind. */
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
  const present = [...guests(world), ...presentFighters(world)].map(({ actor }) => actor);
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

/** An open card whose sides are hidden as their combatants are now. One who has left stays as they were. */
export function withHiding<C extends RollBase>(world: World, card: C): C {
  if (!card.open) return card;
  const hidden = new Map<string, boolean>();
  for (const combatant of combatants(world)) {
    if (combatant.actor) hidden.set(combatant.actor, combatant.hidden || !!hidden.get(combatant.actor));
  }
  return { ...card, sides: card.sides.map((side) => ({ ...side, hidden: hidden.get(side.who) ?? side.hidden })) };
}

export const seesSide = (world: World, user: User, side: Side): boolean =>
  !side.hidden || controls(world, user, side.who);

/** The name to store where everyone can read it. */
export const publicName = (tx: Tx, { name, hidden }: Pick<Side, "name" | "hidden">): string =>
  hidden ? tx.say("Check.unseen") : name;

export const seesAspect = (user: User, aspect: Aspect): boolean => user.gm || !aspect.hidden;

/** An aspect that the user knows of. A hidden one is refused exactly like a deleted one. */
export function needAspect(tx: Tx, ref: Ref): Aspect {
  const aspect = need(tx, ref, "aspect");
  return seesAspect(tx.user, aspect) ? aspect : refuse("gone");
}

export function seesCard(user: User, card: CardBase): boolean {
  return !isPrivate(card) || card.whisper.includes(user.id) || (card.author === user.id && !card.blind);
}

/** The draft of a card that the user sees and that is still open. */
export function editOpen<C extends Card>(tx: Tx, card: C): C {
  if (!seesCard(tx.user, card)) refuse("gone");
  if (!card.open) refuse("closed");
  return tx.edit(card);
}

/** The open cards that a user sees, oldest first. */
export const openCardsFor = (world: World, user: User): Card[] =>
  world
    .openCards()
    .flatMap((ref) => findCard(world, ref) ?? [])
    .filter((card) => seesCard(user, card));

export const seesMember = (world: World, user: User, member: Member): boolean =>
  !member.combatant.hidden || playsMember(world, user, member);

export const editCard = <T extends Card["type"]>(tx: Tx, ref: Ref, type: T) => editOpen(tx, need(tx, ref, type));
