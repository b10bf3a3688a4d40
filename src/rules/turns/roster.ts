import * as v from "valibot";
import { combatantRef, idOf, is, LIMITS, parentOf, patch, type Ref, refuse } from "../base/index.ts";
import { childrenOf, command, emit, gm, need, type Tx } from "../engine/index.ts";
import {
  type Combatant,
  fightOf,
  findPerson,
  isAlly,
  isShared,
  type Member,
  needFighter,
  needPerson,
  newCombatant,
  orderOf,
  type Person,
  postOf,
  takesTurns,
  TEAMS,
} from "../model/index.ts";
import { copiesInPlay, copyNpc, needsCopy } from "../people/copies.ts";
import { castOf, encounterInPlay, isHidden, setHidden } from "../sight/index.ts";
import { bringBack } from "./concede.ts";
import { rosterChanged } from "./flow.ts";

declare module "../engine/events.ts" {
  interface Events {
    /** Someone's part in a fight is over, because they leave it or it ends. */
    fightLeft: Member;
  }
}

/** Who joins an encounter when the GM adds someone. A nameless NPC, and one who is in it already, comes as a copy. */
function recruit(tx: Tx, person: Person, roster: Combatant[]): Person {
  const isIn = ({ ref }: Person): boolean => roster.some(({ actor }) => actor === ref);
  if (person.type === "character" || isShared(tx, person))
    return isIn(person) ? refuse("alreadyIn", { name: person.name }) : person;
  if (!isIn(person) && !needsCopy(tx, person)) return person;
  const bystander = copiesInPlay(tx, person.ref).find((copy) => !isIn(copy) && !postOf(tx, copy.ref));
  const others = castOf(tx).filter(({ ref }) => ref !== person.ref);
  return (
    bystander ??
    copyNpc(
      tx,
      person,
      [...roster, ...others].map(({ name }) => name),
    )
  );
}

function join(tx: Tx, encounter: Ref, actor: Ref): void {
  const roster = childrenOf(tx, encounter, "combatant");
  if (roster.length >= LIMITS.combatants) refuse("tooManyCombatants", { limit: LIMITS.combatants });
  const { ref, name } = recruit(tx, needPerson(tx, actor), roster);
  tx.create({
    ...newCombatant(combatantRef(encounter, tx.newId()), ref, name),
    hidden: isHidden(tx, ref) || isHidden(tx, actor),
  });
}

/**
 * Mends what Foundry's own controls do to a roster. A token joins its actor's row. Those who shared an NPC through
 * tokens that are gone each get a copy.
 */
export function mendRoster(tx: Tx, encounter: Ref): void {
  const firsts = new Map<Ref, Combatant>();
  const roster = () => childrenOf(tx, encounter, "combatant");
  for (const combatant of roster().toSorted((a, b) => Number(!!a.token) - Number(!!b.token))) {
    const [first, person] = [firsts.get(combatant.actor), findPerson(tx, combatant.actor)];
    if (!first || !person) firsts.set(combatant.actor, combatant);
    else if (person.type === "npc" && !isShared(tx, person) && !combatant.token) {
      const { ref, name } = copyNpc(
        tx,
        person,
        roster().map((each) => each.name),
      );
      patch(tx.edit(combatant), { actor: ref, name, hidden: isHidden(tx, person.ref) });
    } else if (isAlly(tx, person) || !first.token) {
      patch(tx.edit(first), { token: first.token || combatant.token });
      tx.remove(combatant);
    }
  }
  rosterChanged(tx, encounter);
}

export function removeCombatant(tx: Tx, combatant: Ref): void {
  const { encounter, members } = fightOf(tx, parentOf(combatant));
  const member = members.find(({ id }) => id === idOf(combatant));
  if (member && encounter.round > 0) emit(tx, "fightLeft", member);
  tx.remove(need(tx, combatant, "combatant"));
  rosterChanged(tx, encounter.ref);
}

export function enlist(tx: Tx, encounter: Ref, actors: readonly Ref[]): void {
  need(tx, encounter, "encounter");
  for (const actor of actors) if (takesTurns(needPerson(tx, actor))) join(tx, encounter, actor);
  rosterChanged(tx, encounter);
}

export const rosterCommands = {
  /** Adds actors without tokens.  */
  "roster.add": command({
    input: { encounter: is.ref, actors: is.list(is.ref) },
    who: gm,
    decide: (tx, { encounter, actors }) => enlist(tx, encounter, actors),
  }),

  "roster.remove": command({
    input: { combatant: is.ref },
    who: gm,
    decide: (tx, { combatant }) => removeCombatant(tx, combatant),
  }),

  "roster.set": command({
    input: {
      combatant: is.ref,
      side: v.optional(is.id),
      hidden: v.optional(v.boolean()),
      defeated: v.optional(v.boolean()),
      advantage: v.optional(v.boolean()),
      disadvantage: v.optional(v.boolean()),
    },
    who: gm,
    decide(tx, { combatant, ...fields }) {
      const { fight, member } = needFighter(tx, combatant);
      if (fight.running) orderOf(fight).holdPlaces?.(tx, fight);
      patch(tx.edit(member.combatant), fields);
      if (fields.hidden !== undefined && encounterInPlay(tx, fight.encounter.ref))
        setHidden(tx, member.person.ref, fields.hidden);
      if (fields.defeated === false) bringBack(tx, member.person);
      rosterChanged(tx, fight.encounter.ref);
    },
  }),

  /** Names a new side, or renames the one with this `id`. */
  "side.name": command({
    input: { encounter: is.ref, id: v.optional(is.id), name: is.text },
    who: gm,
    decide(tx, { encounter, id = tx.newId(), name }) {
      const { sides } = tx.edit(need(tx, encounter, "encounter"));
      const side = sides.find((each) => each.id === id);
      if (side) side.name = name;
      else sides.push({ id, name });
    },
  }),

  /** Its members go back to the PCs or the NPCs. */
  "side.remove": command({
    input: { encounter: is.ref, id: is.id },
    who: gm,
    decide(tx, { encounter: ref, id }) {
      const encounter = tx.edit(need(tx, ref, "encounter"));
      encounter.sides = encounter.sides.filter((side) => side.id !== id);
      if (encounter.opening === id && !TEAMS.some((team) => team === id)) encounter.opening = "";
    },
  }),
};
