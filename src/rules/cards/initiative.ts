import * as v from "valibot";
import { combatantRef, is, patch, type Ref, refuse } from "../base/index.ts";
import { command, find, gm, need, type Tx, type World } from "../engine/index.ts";
import {
  bestChoice,
  combatantPlayer,
  type Fight,
  fightOf,
  initiativeKeys,
  isShared,
  isUnseen,
  type Member,
  needChoice,
  needFighter,
  orderOf,
  type RollBase,
  type RollKind,
  type Side,
  totalOf,
  type TraitChoice,
} from "../model/index.ts";
import { closeCard, memberSide, newRoll, rollFor } from "../rolls/index.ts";
import { circumstanceKey, circumstanceValue, NO_CIRCUMSTANCE } from "../turns/circumstance.ts";

/** Everyone's initiative checks. Each side's id is its combatant's. It takes invokes until a turn begins. */
export interface InitiativeCard extends RollBase {
  type: "initiative";
  encounter: Ref;
  difficulty: number;
}

declare module "../engine/entities.ts" {
  interface Entities {
    initiative: InitiativeCard;
  }
}

export const deltaOf = (card: InitiativeCard, side: Side): number => totalOf(card, side) - card.difficulty;

/** Who has still to check initiative. */
export function unchecked(fight: Fight): Member[] {
  return (orderOf(fight).checkers?.(fight) ?? []).filter(({ combatant }) => combatant.initiative === null);
}

export const suggestedChoice = (world: World, fight: Fight, member: Member): TraitChoice =>
  bestChoice(world, member.person, initiativeKeys(world.rules, fight.encounter));

/** Writes a side's Delta to its combatant, and in mid-round gives them their slot. */
function recordInitiative(tx: Tx, card: InitiativeCard, side: Side): void {
  const combatant = find(tx, combatantRef(card.encounter, side.id), "combatant");
  const encounter = find(tx, card.encounter, "encounter");
  if (!combatant || !encounter) return;
  const fight = encounter.round > 0 && !encounter.checking ? fightOf(tx, card.encounter) : undefined;
  const member = fight?.members.find(({ id }) => id === side.id);
  if (fight && member) orderOf(fight).checkedLate?.(tx, fight, member, deltaOf(card, side));
  tx.edit(combatant).initiative = deltaOf(card, side);
}

function editCard(tx: Tx, { encounter }: Fight): InitiativeCard {
  const draft = tx.edit(encounter);
  const open = find(tx, draft.card, "initiative");
  if (open?.open) return tx.edit(open);
  const card = tx.create<InitiativeCard>({
    type: "initiative",
    ...newRoll(tx),
    encounter: encounter.ref,
    difficulty: tx.rules.baseDifficulty,
  });
  draft.card = card.ref;
  return card;
}

function rollInitiative(tx: Tx, fight: Fight, { id, combatant }: Member, side: Side, choice: TraitChoice): void {
  if (fight.encounter.hidden) refuse("encounterHidden");
  const card = editCard(tx, fight);
  side.dice.edge = Number(combatant.advantage) - Number(combatant.disadvantage);
  card.sides = [...card.sides.filter((other) => other.id !== id), side];
  card.entries = card.entries.filter((entry) => entry.side !== id || entry.cost !== "none");
  const { modifier } = fight.encounter;
  const circumstance = circumstanceValue(tx, combatant);
  const modifiers = [
    ...(modifier ? [{ label: tx.say("Modifier.environment"), value: modifier }] : []),
    ...(circumstance ? [{ label: tx.say(`Circumstance.${circumstanceKey(combatant)}`), value: circumstance }] : []),
  ];
  rollFor(tx, card, side, { choice, modifiers });
  patch(tx.edit(combatant), NO_CIRCUMSTANCE);
}

/** Checks for these members, each with the best traits that are suggested unless `choice` is given. */
export function checkInitiative(tx: Tx, fight: Fight, members: readonly Member[], choice?: TraitChoice): void {
  // Who is hidden is worked out only once if all sides are made before a combatant changes.
  const sides = members.map((member) => ({ member, side: memberSide(tx, member) }));
  for (const { member, side } of sides)
    rollInitiative(tx, fight, member, side, choice ?? suggestedChoice(tx, fight, member));
}

const initiativeCommands = {
  /** Checks with `traits`, or else with the best that are suggested. Only the GM can check again. */
  "initiative.check": command({
    input: { combatant: is.ref, traits: v.optional(is.traits) },
    who: combatantPlayer,
    decide(tx, { combatant, traits }) {
      const { fight, member } = needFighter(tx, combatant);
      if (member.combatant.initiative !== null && !tx.user.gm) refuse("alreadyRolled");
      if (!orderOf(fight).checkers?.(fight).includes(member)) refuse("noInitiative");
      checkInitiative(tx, fight, [member], traits && needChoice(tx, member.person, traits));
    },
  }),

  "initiative.checkAll": command({
    input: { encounter: is.ref, npcsOnly: v.boolean() },
    who: gm,
    decide(tx, { encounter, npcsOnly }) {
      const fight = fightOf(tx, encounter);
      const members = unchecked(fight).filter(
        ({ person }) => !npcsOnly || !(tx.party().includes(person.ref) || isShared(tx, person)),
      );
      if (members.length === 0) refuse("allChecked");
      checkInitiative(tx, fight, members);
    },
  }),

  /** Says that a combatant wants the first turn. */
  "initiative.bid": command({
    input: { combatant: is.ref, bid: v.boolean() },
    who: combatantPlayer,
    decide(tx, { combatant, bid }) {
      const { fight, member } = needFighter(tx, combatant);
      if (fight.running) refuse("alreadyStarted");
      tx.edit(member.combatant).bid = bid;
    },
  }),
};

export const initiativeKind = {
  commands: initiativeCommands,
  unaided: true,
  actionOf: () => "order",
  summary: (_, say) => say("Summary.initiative"),
  titled: true,
  redact(_, card) {
    const sides = card.sides.filter((side) => !isUnseen(side));
    const known = ({ side }: { side: string }): boolean => sides.some(({ id }) => id === side);
    return { ...card, sides, entries: card.entries.filter(known), stunts: card.stunts.filter(known) };
  },
  changed: recordInitiative,
  belongsTo: (card) => card.encounter,
  listeners: {
    // Nobody is passed over for want of a check.
    turnsRanOut(tx, { encounter }) {
      const fight = fightOf(tx, encounter);
      if (orderOf(fight).checked && !fight.encounter.recheck) checkInitiative(tx, fight, unchecked(fight));
    },
    orderFixed(tx, event) {
      const encounter = need(tx, event.encounter, "encounter");
      const card = find(tx, encounter.card, "initiative");
      if (card) closeCard(tx, card);
      tx.edit(encounter).card = "";
    },
  },
} satisfies RollKind<InitiativeCard>;
