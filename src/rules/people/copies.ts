import { actorRef, CAMPAIGN, idOf, itemRef, parentOf, patch, type Ref } from "../base/index.ts";
import { find, ITEMS, type Tx, type World } from "../engine/index.ts";
import { fighterOf, findCampaign, isStock, type Npc, type Person } from "../model/index.ts";
import { castOf } from "../sight/index.ts";

// A scene never uses up an NPC of the GM's library. It plays with copies, which go when it ends.

/** Has the end of the scene clear up after someone, even if they have left by then. */
export function noteVisitor(tx: Tx, ref: Ref): void {
  const campaign = findCampaign(tx);
  if (!campaign || tx.party().includes(ref)) return;
  if (campaign.visitors.includes(ref)) tx.relyOn(CAMPAIGN, "visitors");
  else tx.edit(campaign).visitors.push(ref);
}

/** Takes off someone all that play has left on them. */
export function freshen(tx: Tx, npc: Npc): void {
  const { obstacle } = patch(tx.edit(npc), { takenOut: false, fallen: 0 });
  if (obstacle) obstacle.covers = [];
  for (const item of tx.children(npc.ref)) {
    if (item.type === "aspect" && item.kind !== "aspect") tx.remove(item);
    else if (item.type === "aspect" && item.invokes.length > 0) tx.edit(item).invokes = [];
    else if (item.type === "track" && (item.marked.length > 0 || item.spent))
      patch(tx.edit(item), { marked: [], spent: 0 });
    else if (item.type === "stunt" && item.used.length > 0) tx.edit(item).used = [];
    else if (item.type === "extra" && item.fired) tx.edit(item).fired = 0;
  }
}

/** A name as it is, or with the first number that makes it one that is not `taken`. */
export function unusedName(base: string, taken: readonly string[]): string {
  let name = base;
  for (let number = 2; taken.includes(name); number++)
    name = /\d$/.test(base) ? `${base} (${number})` : `${base} ${number}`;
  return name;
}

/** An unhurt copy of an NPC, under the first name that is not `taken`. Items keep their ids, so that they still refer to each other. */
export function copyNpc(tx: Tx, npc: Npc, taken: readonly string[]): Npc {
  tx.relyOn(npc.ref, "", ITEMS);
  const original = find(tx, npc.copyOf, "npc") ?? npc;
  const name = unusedName(original.name, taken);
  const copy = tx.create<Npc>({ ...npc, ref: actorRef(tx.newId()), name, copyOf: original.ref });
  for (const item of tx.children(npc.ref)) tx.create({ ...item, ref: itemRef(copy.ref, idOf(item.ref)) });
  freshen(tx, copy);
  noteVisitor(tx, copy.ref);
  return copy;
}

/** Whether someone must be copied to come into play. A token's own actor is a copy already. */
export const needsCopy = (world: World, person: Person): person is Npc =>
  person.type === "npc" && isStock(world, person) && !person.copyOf && !parentOf(person.ref);

/** The scene's copies of an NPC who are still standing. */
export const copiesInPlay = (world: World, ref: Ref): Person[] =>
  castOf(world).filter((person) => person.type === "npc" && person.copyOf === ref && !person.takenOut);

/** Whom the library's NPC stands for in a roll: the copy whose turn it is, or else the first, unless they are in play themselves. */
export function instanceOf(world: World, ref: Ref): Ref {
  const npc = find(world, ref, "npc");
  if (!npc || !needsCopy(world, npc) || castOf(world).some((person) => person.ref === ref)) return ref;
  const copies = copiesInPlay(world, ref);
  return (
    (copies.find((copy) => fighterOf(world, copy.ref)?.fight.current?.person.ref === copy.ref) ?? copies[0])?.ref ?? ref
  );
}

/** Who comes into the scene in play when the GM brings someone. */
export const entrant = (tx: Tx, person: Person): Person =>
  needsCopy(tx, person)
    ? copyNpc(
        tx,
        person,
        castOf(tx).flatMap(({ ref, name }) => (ref === person.ref ? [] : name)),
      )
    : person;
