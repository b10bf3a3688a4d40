import * as v from "valibot";
import { fingerprint, is, type Ref, refuse } from "../base/index.ts";
import { command, find, gm, need, openCardsOf, relyOnCards, type Tx, type World } from "../engine/index.ts";
import {
  allChoices,
  bestChoice,
  fightOf,
  findPerson,
  hasRolled,
  isUnseen,
  needSide,
  obstacleOf,
  outcomeNote,
  playsSide,
  type RollBase,
  type RollKind,
  type Side,
  teamsOf,
  totalOf,
  type TraitChoice,
  usesAny,
} from "../model/index.ts";
import { abandonCard, closeCard, memberSide, newRoll, rollFor, takeDecision } from "../rolls/index.ts";
import { editCard } from "../sight/index.ts";

export const PARTIES = ["ambush", "notice"] as const;
export type Party = (typeof PARTIES)[number];

/** The opposed check for an ambush. Each side's id is its combatant's. */
export interface SurpriseCard extends RollBase {
  type: "surprise";
  encounter: Ref;
  /** The encounter's side that lies in wait, its name, and its members' ids. */
  side: string;
  name: string;
  ambushers: string[];
  prepared: boolean;
  /** Whether each party checks as a group. Otherwise the first to roll checks for all. */
  groups: Record<Party, boolean>;
}

declare module "../engine/entities.ts" {
  interface Entities {
    surprise: SurpriseCard;
  }
}

const partyOf = (card: SurpriseCard, side: Side): Party => (card.ambushers.includes(side.id) ? "ambush" : "notice");
export const membersOf = (card: SurpriseCard, party: Party): Side[] =>
  card.sides.filter((side) => partyOf(card, side) === party);

/** The highest total that at least half of a group reach. */
export const groupResult = (totals: readonly number[]): number | undefined =>
  totals.toSorted((a, b) => b - a)[Math.ceil(totals.length / 2) - 1];

/** A party's result, once all who must roll have. */
export function partyResult(card: SurpriseCard, party: Party): number | undefined {
  const members = membersOf(card, party);
  const rolled = members.filter(hasRolled);
  if (card.groups[party] && rolled.length < members.length) return undefined;
  return groupResult(rolled.map((side) => totalOf(card, side)));
}

/** Whether the ambush works, or undefined while that is open. A tie is no surprise. */
export function surprises(card: SurpriseCard): boolean | undefined {
  const [ambush, notice] = PARTIES.map((party) => partyResult(card, party));
  if (!card.prepared) return false;
  return ambush === undefined || notice === undefined ? undefined : ambush > notice;
}

export const needsRoll = (card: SurpriseCard, side: Side): boolean =>
  !hasRolled(side) && partyResult(card, partyOf(card, side)) === undefined;

/** The ways that a side may roll, best first: with the trait that the rules name, or for those who lack it, any. */
export function surpriseChoices(world: World, card: SurpriseCard, side: Side): TraitChoice[] {
  const person = findPerson(world, side.who);
  if (!person) return [];
  const keys = world.rules.surprise[partyOf(card, side)];
  const best = bestChoice(world, person, keys);
  const others = allChoices(world, person).filter((choice) => choice.ids.join() !== best.ids.join());
  return [best, ...others.filter((choice) => !usesAny(best, keys) || usesAny(choice, keys))];
}

function roll(tx: Tx, card: SurpriseCard, side: Side, traits?: string[]): void {
  const choice = surpriseChoices(tx, card, side).find(({ ids }) => !traits || ids.join() === traits.join());
  if (!choice && traits) refuse("noSuchTraits", { name: side.name });
  rollFor(tx, card, side, { choice });
}

function spring(tx: Tx, card: SurpriseCard): void {
  const surprised = surprises(card);
  const encounter = find(tx, card.encounter, "encounter");
  if (surprised && encounter && fightOf(tx, encounter.ref).running) refuse("alreadyStarted");
  if (surprised && encounter) tx.edit(encounter).opening = card.side;
  closeCard(tx, card).effects.push(outcomeNote(surprised ? "surprise" : "noSurprise", { text: card.name }));
}

const surpriseCommands = {
  "surprise.begin": command({
    input: { encounter: is.ref, side: is.id },
    who: gm,
    decide(tx, { encounter, side }) {
      const fight = fightOf(tx, encounter);
      if (fight.running) refuse("alreadyStarted");
      if (fight.encounter.hidden) refuse("encounterHidden");
      relyOnCards(tx, "surprise.begin", encounter);
      if (openCardsOf(tx, "surprise").some((card) => card.encounter === encounter)) refuse("ambushUnderWay");
      for (const { person } of fight.members) tx.relyOn(person.ref, "takenOut");
      const able = fight.members.filter((member) => member.able && !obstacleOf(member.person));
      const ambushers = able.filter((member) => member.team === side).map(({ id }) => id);
      if (ambushers.length === 0 || ambushers.length === able.length) refuse("needsTwoSides");
      tx.create<SurpriseCard>({
        type: "surprise",
        ...newRoll(tx),
        encounter,
        side,
        name: teamsOf(fight.encounter, tx.say).find(({ id }) => id === side)?.name ?? "",
        ambushers,
        prepared: true,
        groups: { ambush: true, notice: true },
        sides: able.map((member) => memberSide(tx, member)),
      });
    },
  }),

  "surprise.prepared": command({
    input: { card: is.ref, prepared: v.boolean() },
    who: gm,
    decide(tx, { card, prepared }) {
      editCard(tx, card, "surprise").prepared = prepared;
    },
  }),

  "surprise.group": command({
    input: { card: is.ref, party: v.picklist(PARTIES), group: v.boolean() },
    who(tx, { card: ref, party }) {
      const card = need(tx, ref, "surprise");
      return membersOf(card, party).some((side) => playsSide(tx, tx.user, card, side));
    },
    decide(tx, { card: ref, party, group }) {
      const card = editCard(tx, ref, "surprise");
      if (membersOf(card, party).some(hasRolled)) refuse("alreadyRolled");
      card.groups[party] = group;
    },
  }),

  /** Rolls for these sides, with `traits` or else with their best that fit. */
  "surprise.roll": command({
    input: { card: is.ref, sides: v.pipe(is.list(is.id), v.nonEmpty()), traits: v.optional(is.traits) },
    who(tx, { card: ref, sides }) {
      const card = need(tx, ref, "surprise");
      return sides.every((id) => playsSide(tx, tx.user, card, needSide(card, id)));
    },
    decide(tx, { card: ref, sides: ids, traits }) {
      const card = editCard(tx, ref, "surprise");
      const sides = ids.map((id) => needSide(card, id));
      if (!sides.some((side) => needsRoll(card, side))) refuse("alreadyRolled");
      for (const side of sides) if (needsRoll(card, side)) roll(tx, card, side, traits);
    },
  }),

  /** `surprised` is the result that the GM saw. */
  "surprise.resolve": command({
    input: { card: is.ref, surprised: v.boolean() },
    who: gm,
    decide(tx, { card: ref, surprised }) {
      const card = editCard(tx, ref, "surprise");
      takeDecision(tx, card, { revision: fingerprint(surprised) }, () => spring(tx, card));
    },
  }),
};

export const surpriseKind = {
  commands: surpriseCommands,
  unaided: true,
  retell: (card, again) => ({ ...card, name: again(card.name, "side") }),
  summary: (_, say) => say("Summary.surprise"),
  // Nobody learns what the unseen have rolled, and so how the ambush stands.
  redact(_, card) {
    const unseen = new Set(card.sides.filter(isUnseen).map(({ id }) => id));
    if (unseen.size === 0) return card;
    const sides = card.sides.map((side) =>
      isUnseen(side) ? { ...side, base: 0, dice: { ...side.dice, faces: [] } } : side,
    );
    const name = card.ambushers.every((id) => unseen.has(id)) ? "" : card.name;
    const known = ({ side }: { side: string }): boolean => !unseen.has(side);
    return {
      ...card,
      name,
      prepared: true,
      sides,
      entries: card.entries.filter(known),
      stunts: card.stunts.filter(known),
    };
  },
  belongsTo: (card) => card.encounter,
  listeners: {
    // An ambush that has been rolled counts. One that has not is called off.
    encounterStarting(tx, { encounter }) {
      relyOnCards(tx, "surprise.begin", encounter);
      for (const card of openCardsOf(tx, "surprise").filter((each) => each.encounter === encounter)) {
        if (surprises(card) !== undefined) spring(tx, card);
        else {
          tx.confirm("ambushOpen");
          abandonCard(tx, card);
        }
      }
    },
  },
  decision: (_, card) => ({ basis: !!surprises(card), waitsFor: surprises(card) === undefined ? "notRolled" : "" }),
} satisfies RollKind<SurpriseCard>;
