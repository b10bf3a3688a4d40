import { grouped, idOf, mapDefined, memoised, parentOf, type Ref, refuse } from "../base/index.ts";
import { type Card, type CardBase, childrenOf, find, need, remembered, type Tx, type World } from "../engine/index.ts";
import {
  type Aspect,
  type Combatant,
  findPerson,
  type MapToken,
  participants,
  type Person,
  sceneInPlay,
  type Side,
} from "../model/index.ts";
import { combatantsInPlay, encounterInPlay, relyOnCast } from "./in-play.ts";

// What the GM has hidden. `seen-by.ts` says what that leaves for each user.

/** Says of an actor whether they are hidden, or undefined if they are nowhere in play. */
export type Hiding = (actor: Ref) => boolean | undefined;

const tokensOf = (world: World, actor: Ref): MapToken[] =>
  mapDefined(world.tokens(actor), (ref) => find(world, ref, "token"));

/** Each actor's combatants, in encounters in play or not. */
const postsByActor = remembered(["combatant"], (world) => {
  const posts: Combatant[] = [];
  for (const ref of world.encounters()) posts.push(...childrenOf(world, ref, "combatant"));
  return grouped(posts, ({ actor }) => actor);
});

/** Someone is hidden if the cast, an encounter or the map hides them. Use it only until something changes. */
export const hidingOf = remembered(["campaign", "situation", "encounter", "combatant", "token"], (world): Hiding => {
  const cast = sceneInPlay(world)?.cast ?? [];
  let posts: ReturnType<typeof postsByActor> | undefined;
  const isPlayed = memoised((encounter: Ref) => encounterInPlay(world, encounter));
  return memoised((actor) => {
    const marks = cast.filter((guest) => guest.actor === actor).map(({ hidden }) => hidden);
    for (const { ref, hidden, token } of (posts ??= postsByActor(world)).get(actor) ?? [])
      if (isPlayed(parentOf(ref))) marks.push(hidden || !!find(world, token, "token")?.hidden);
    const tokens = tokensOf(world, actor);
    if (tokens.length > 0) marks.push(tokens.every(({ hidden }) => hidden));
    return marks.length > 0 ? marks.includes(true) : undefined;
  });
});

export function relyOnHiding(world: World, ...actors: Ref[]): void {
  if (!world.relyOn || actors.length === 0) return;
  const [scene, party, posts] = [sceneInPlay(world), world.party(), postsByActor(world)];
  const isCast = (actor: Ref): boolean =>
    !party.includes(actor) || !!scene?.cast.some((guest) => guest.actor === actor);
  if (scene && actors.some(isCast)) world.relyOn(scene.ref, "cast");
  for (const actor of actors) {
    const own = posts.get(actor) ?? [];
    // Of old encounters, only one that hides them bears on the answer.
    for (const post of own) {
      if (post.hidden || post === own[0]) world.relyOn(post.ref, "hidden");
      if (post.hidden) world.relyOn(parentOf(post.ref), "hidden", "round");
    }
  }
}

export function isHidden(world: World, actor: Ref): boolean {
  if (!findPerson(world, actor)) return false;
  relyOnHiding(world, actor);
  return !!hidingOf(world)(actor);
}

/** Hides or reveals someone in the cast, in the encounters in play and on the map, all at once. */
export function setHidden(tx: Tx, actor: Ref, hidden: boolean): void {
  const scene = sceneInPlay(tx);
  relyOnCast(tx);
  const combatants = combatantsInPlay(tx).filter((each) => each.actor === actor);
  const tokens = [...tokensOf(tx, actor), ...combatants.flatMap(({ token }) => find(tx, token, "token") ?? [])];
  for (const guest of scene ? tx.edit(scene).cast : []) if (guest.actor === actor) guest.hidden = hidden;
  for (const each of [...combatants, ...tokens]) tx.edit(each).hidden = hidden;
}

export const isSecret = (world: World, aspect: Aspect): boolean =>
  aspect.hidden || isHidden(world, parentOf(aspect.ref));

export const isHiddenTrack = (world: World, { ref }: { ref: Ref }): boolean =>
  find(world, parentOf(ref), "situation", "campaign")?.hiddenTracks.includes(idOf(ref)) ?? false;

/** The name and face that the table knows someone by. An NPC goes by their token's, where that has another name. */
export function guiseOf(world: World, person: Person): Pick<Person, "name" | "img"> {
  const token =
    person.type === "npc" ? tokensOf(world, person.ref).find(({ name }) => name && name !== person.name) : undefined;
  const { name, img } = token ?? person;
  return { name, img };
}

/** The name to store where everyone can read it. */
export const publicName = (tx: Tx, person: Person): string =>
  isHidden(tx, person.ref) ? tx.say("Check.unseen") : guiseOf(tx, person).name;

/** On an open card a side is hidden as its person is now. One who has left stays as they were. */
export const isHiddenNow = (hiding: Hiding, { open }: CardBase, { who, hidden }: Side): boolean =>
  (open && who ? hiding(who) : undefined) ?? hidden;

/** The draft of a card that is still open. */
export function editOpen<C extends Card>(tx: Tx, card: C): C {
  if (!card.open) refuse("closed");
  const draft = tx.edit(card);
  const editing: Card = draft;
  if (!("sides" in editing)) return draft;
  relyOnHiding(tx, ...participants(editing));
  const hiding = hidingOf(tx);
  for (const side of editing.sides) side.hidden = isHiddenNow(hiding, editing, side);
  return draft;
}

export const editCard = <T extends Card["type"]>(tx: Tx, ref: Ref, type: T) => editOpen(tx, need(tx, ref, type));
