import * as v from "valibot";
import { actorRef, combatantRef, idOf, is, itemRef, LIMITS, patch, type Ref, refuse } from "../base/index.ts";
import { childrenOf, command, gm, isType, need, type Tx } from "../engine/index.ts";
import { needFighter, needPerson, newCombatant, type Npc, orderOf, TEAMS } from "../model/index.ts";

/** An unhurt copy of an NPC, under the next free number. Items keep their ids, so that they still refer to each other. */
function copyNpc(tx: Tx, npc: Npc, names: ReadonlySet<string>): Npc {
  const stem = npc.name.replace(/ \d+$/, "");
  let number = 2;
  while (names.has(`${stem} ${number}`)) number++;
  const copy = tx.create<Npc>({
    ...npc,
    ref: actorRef(tx.newId()),
    name: `${stem} ${number}`,
    takenOut: false,
    fallen: 0,
  });
  for (const item of tx.children(npc.ref)) {
    if (isType(item, "aspect") && item.kind !== "aspect") continue;
    const made = tx.create({ ...item, ref: itemRef(copy.ref, idOf(item.ref)) });
    if (made.type === "track") made.marked = [];
    if (made.type === "stunt") made.used = 0;
    if (made.type === "aspect") made.invokes = [];
  }
  return copy;
}

function join(tx: Tx, encounter: Ref, actor: Ref): void {
  const roster = childrenOf(tx, encounter, "combatant");
  if (roster.length >= LIMITS.combatants) refuse("tooManyCombatants", { limit: LIMITS.combatants });
  let person = needPerson(tx, actor);
  if (roster.some((combatant) => combatant.actor === actor)) {
    if (person.type === "character") refuse("alreadyIn", { name: person.name });
    person = copyNpc(tx, person, new Set(roster.map(({ name }) => name)));
  }
  tx.create(newCombatant(combatantRef(encounter, tx.newId()), person.ref, person.name));
}

export const rosterCommands = {
  /** Adds actors without tokens. An NPC who is already there is added as a copy. */
  "roster.add": command({
    input: { encounter: is.ref, actors: is.list(is.ref) },
    who: gm,
    decide(tx, { encounter, actors }) {
      need(tx, encounter, "encounter");
      for (const actor of actors) join(tx, encounter, actor);
    },
  }),

  "roster.remove": command({
    input: { combatant: is.ref },
    who: gm,
    decide: (tx, { combatant }) => tx.remove(need(tx, combatant, "combatant")),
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
      if (fields.defeated === false) tx.edit(member.person).takenOut = false;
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
