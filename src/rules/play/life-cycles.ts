import { CAMPAIGN, is, type Ref, refuse, type Say } from "../base/index.ts";
import {
  allOpenCards,
  ANY_ENCOUNTER,
  type Card,
  type Change,
  command,
  emit,
  find,
  findCard,
  gm,
  ITEMS,
  type LedgerLine,
  need,
  Tx,
  undoable,
  type User,
  type World,
} from "../engine/index.ts";
import {
  fightOf,
  findCampaign,
  findPerson,
  isParked,
  kindOfCard,
  needCampaign,
  needPerson,
  parkedPeople,
  type Person,
  sceneInPlay,
  type Situation,
} from "../model/index.ts";
import { entrant } from "../people/copies.ts";
import { abandonCard, abandonCards, cardsWithin, waitingHits } from "../rolls/index.ts";
import { putInPlay } from "../scenes/index.ts";
import { castOf, editOpen } from "../sight/index.ts";
import { mendRoster } from "../turns/roster.ts";

// A scene holds encounters, an encounter rounds, and a round turns. Sessions run beside them. Ending one ends those
// inside it, abandons its cards, and then emits its event. `parking.ts` sets a scene aside without ending it.

declare module "../engine/events.ts" {
  interface Events {
    /** A situation has been put in play, or cut back to. One that only writes down what was already being played does not count. */
    sceneBegan: { scene: Situation };
    /** The scene is ending or being parked, and nothing of it has been cleared yet. */
    sceneEnding: { scene: Situation | undefined };
    /** `people` were in it at any time. */
    sceneEnded: { scene: Situation | undefined; people: Person[] };
    sessionBegan: { people: Person[] };
  }
}

/** Everyone who is in the scene, or has been, and `others`. */
export function presentPeople(world: World, others: readonly Ref[] = []): Person[] {
  world.relyOn?.(CAMPAIGN, "visitors");
  world.relyOn?.(sceneInPlay(world)?.ref ?? "", "cast");
  const people = castOf(world, [...(findCampaign(world)?.visitors ?? []), ...others]);
  for (const { ref } of people) world.relyOn?.(ref, "", ITEMS, "points", "owed");
  return people;
}

export const startedEncounters = (world: World): Ref[] =>
  world.encounters().filter((ref) => find(world, ref, "encounter")?.round && !isParked(world, ref));

export const isPlaying = (world: World): boolean => !!sceneInPlay(world) || startedEncounters(world).length > 0;

export function endEncounter(tx: Tx, ref: Ref): void {
  const { encounter, members } = fightOf(tx, ref);
  abandonCards(tx, cardsWithin(tx, ref));
  if (encounter.round > 0) for (const member of members) emit(tx, "fightLeft", member);
  tx.remove(encounter);
}

/** Play that was never written down as a scene ends in the same way. An encounter that has not started stays prepared. */
export function endScene(tx: Tx): void {
  tx.relyOn(ANY_ENCOUNTER, "round");
  const prepared = (card: Card): boolean =>
    find(tx, kindOfCard(card).belongsTo?.(card) ?? "", "encounter")?.round === 0;
  abandonCards(
    tx,
    allOpenCards(tx).filter((card) => !prepared(card)),
  );
  const waiting = parkedPeople(tx);
  const people = presentPeople(tx).filter(({ ref }) => !waiting.includes(ref));
  emit(tx, "sceneEnding", { scene: sceneInPlay(tx) });
  for (const ref of startedEncounters(tx)) endEncounter(tx, ref);
  emit(tx, "sceneEnded", { scene: sceneInPlay(tx), people: people.map(({ ref }) => needPerson(tx, ref)) });
  tx.edit(needCampaign(tx)).situation = "";
}

/** Ends whatever was being played, and puts a situation in play. */
export function beginScene(tx: Tx, situation: Ref): void {
  if (isPlaying(tx)) endScene(tx);
  const scene = tx.edit(need(tx, situation, "situation"));
  putInPlay(tx, scene);
  for (const guest of scene.cast) {
    const person = findPerson(tx, guest.actor);
    if (person) guest.actor = entrant(tx, person).ref;
  }
  emit(tx, "sceneBegan", { scene });
}

/** What ending the scene would do, by doing it and keeping nothing. */
export function previewEnd(world: World, user: User, say: Say): { changes: Change[]; ledger: LedgerLine[] } {
  const tx = new Tx(world, {
    id: "previewOfTheEnd0",
    user,
    say,
    roll: () => refuse("malformed"),
    confirmed: { includes: () => true },
  });
  endScene(tx);
  emit(tx, "commandDone", { changes: tx.changes() });
  return { changes: tx.changes(), ledger: tx.ledger };
}

/** Asks before a command that counts time is given twice in a row. */
export function confirmRepeat(tx: Tx, type: string, key: string): void {
  const [last] = undoable(tx);
  if (last?.type === type) tx.confirm(key, {}, last.id);
}

export const lifeCycleCommands = {
  /** Calls off an open card of any kind, which gives back stakes in what never happened. Deleting its message does this first. */
  "card.abandon": command({
    input: { card: is.ref },
    who: (tx, { card }) => gm(tx) || findCard(tx, card)?.author === tx.user.id,
    decide: (tx, { card }) => abandonCard(tx, editOpen(tx, findCard(tx, card) ?? refuse("gone"))),
  }),

  /** Catches up with what Foundry's own controls have added or deleted. The referee gives it. */
  "world.mend": command({
    input: {},
    who: gm,
    decide(tx) {
      for (const ref of tx.encounters()) if (!isParked(tx, ref)) mendRoster(tx, ref);
      const orphans = allOpenCards(tx).filter((card) => {
        const owner = kindOfCard(card).belongsTo?.(card);
        return owner && !tx.get(owner) && waitingHits(tx, card).length === 0;
      });
      abandonCards(tx, orphans);
    },
  }),
};
