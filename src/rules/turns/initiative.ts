import { newCard } from "../engine/card.ts";
import { combatantRef, type Ref } from "../engine/refs.ts";
import type { Tx } from "../engine/tx.ts";
import { find, type World } from "../engine/world.ts";
import { bestChoice, type TraitChoice } from "../people/trait.ts";
import { addEntry, personSide, rollSide, setTraits, totalOf, type RollBase, type Side } from "../rolls/side.ts";
import { circumstanceKey, NO_CIRCUMSTANCE } from "./circumstance.ts";
import { fightOf, initiativeKeys, type Fight, type Member } from "./fight.ts";
import { orderOf } from "./orders/orders.ts";
import { addSlot } from "./orders/pooled.ts";

/** Everyone's initiative checks. Each side's id is its combatant's. It takes invokes until a turn begins. */
export interface InitiativeCard extends RollBase {
  type: "initiative";
  encounter: Ref;
  difficulty: number;
}

export const deltaOf = (card: InitiativeCard, side: Side): number => totalOf(card, side) - card.difficulty;

/** Who has still to check initiative. */
export function unchecked(fight: Fight): Member[] {
  return (orderOf(fight).checkers?.(fight) ?? []).filter(({ combatant }) => combatant.initiative === null);
}

export const suggestedChoice = (world: World, fight: Fight, member: Member): TraitChoice =>
  bestChoice(world, member.person, initiativeKeys(world.rules, fight.encounter));

/** Writes a side's Delta to its combatant, and in mid-round gives them their slot. */
export function recordInitiative(tx: Tx, card: InitiativeCard, side: Side): void {
  const combatant = find(tx, combatantRef(card.encounter, side.id), "combatant");
  const encounter = find(tx, card.encounter, "encounter");
  if (!combatant || !encounter) return;
  const fight = encounter.round > 0 && !encounter.checking ? fightOf(tx, card.encounter) : undefined;
  const member = fight?.members.find(({ id }) => id === side.id);
  if (fight?.order === "pooled" && member) addSlot(tx, fight, member, deltaOf(card, side));
  tx.edit(combatant).initiative = deltaOf(card, side);
}

function editCard(tx: Tx, { encounter }: Fight): InitiativeCard {
  const draft = tx.edit(encounter);
  const open = find(tx, draft.card, "initiative");
  if (open?.open) return tx.edit(open);
  const card = tx.create<InitiativeCard>({
    type: "initiative",
    ...newCard(tx, tx.say("Summary.initiative")),
    encounter: encounter.ref,
    difficulty: tx.rules.baseDifficulty,
    sides: [],
    entries: [],
    effects: [],
  });
  draft.card = card.ref;
  return card;
}

export function checkInitiative(
  tx: Tx,
  fight: Fight,
  member: Member,
  choice = suggestedChoice(tx, fight, member),
): void {
  const { id, combatant, person } = member;
  const card = editCard(tx, fight);
  const side = { ...personSide(tx, id, person, combatant.hidden), name: combatant.name };
  setTraits(side, choice);
  side.dice.edge = Number(combatant.advantage) - Number(combatant.disadvantage);
  card.sides = [...card.sides.filter((other) => other.id !== id), side];
  card.entries = card.entries.filter((entry) => entry.side !== id || entry.cost !== "none");
  const modify = (label: string, value: number): void =>
    addEntry(tx, card, { side: id, kind: "modifier", label, value });
  if (fight.encounter.modifier) modify(tx.say("Modifier.environment"), fight.encounter.modifier);
  if (combatant.circumstance) modify(tx.say(`Circumstance.${circumstanceKey(combatant)}`), combatant.circumstance);
  rollSide(tx, card, side);
  recordInitiative(tx, card, side);
  Object.assign(tx.edit(combatant), NO_CIRCUMSTANCE);
}
