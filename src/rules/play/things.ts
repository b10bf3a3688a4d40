import * as v from "valibot";
import { actorRef, is, itemRef, patch, pick, refuse, same } from "../base/index.ts";
import { childrenOf, command, gm, ITEMS, need, ownsActor, type Tx } from "../engine/index.ts";
import { findContainer, needPerson, newNpc, nextSort, type Npc } from "../model/index.ts";
import { nameOf, type ThingKind } from "../options/index.ts";
import { unusedName } from "../people/copies.ts";
import { newExtra } from "../people/extra.ts";
import { retrack } from "../people/npc.ts";
import { givenItems, lackingItems, thingItems } from "../people/starting.ts";
import { ensureScene } from "../scenes/index.ts";
import { castOf, relyOnCast, setHidden } from "../sight/index.ts";
import { bringIn } from "./scene-commands.ts";

const needKind = (tx: Tx, key: string): ThingKind =>
  tx.rules.things.find((each) => each.key === key) ?? refuse("changed");

/** Gives an NPC's draft a kind's traits and tracks. Traits of its last kind go, unless someone has changed them. */
function shapeThing(tx: Tx, npc: Npc, kind: ThingKind): void {
  tx.relyOn(npc.ref, "thing", ITEMS);
  if (npc.thing === kind.key) refuse("changed");
  const old = npc.thing ? givenItems(tx.rules, npc, tx.say) : [];
  for (const trait of childrenOf(tx, npc.ref, "trait")) {
    if (old.some((item) => same(item, { ...pick(trait, Object.keys(item)), sort: 0 }))) tx.remove(trait);
  }
  patch(npc, { thing: kind.key, locked: false, role: "", rating: tx.rules.npcOffset, members: 1, fallen: 0 });
  retrack(
    tx,
    npc,
    thingItems(tx.rules, kind, tx.say).filter((item) => item.type === "track"),
  );
  for (const item of lackingItems(tx, npc, tx.say))
    tx.create({ ...item, ref: itemRef(npc.ref, tx.newId()), sort: nextSort(tx, npc.ref) });
}

export const thingCommands = {
  /** Makes an NPC a ship, a place or another kind of thing. */
  "thing.shape": command({
    input: { actor: is.ref, thing: is.id },
    who: ownsActor,
    decide: (tx, { actor, thing }) => shapeThing(tx, tx.edit(need(tx, actor, "npc")), needKind(tx, thing)),
  }),

  /** Makes a thing, and brings it into the scene. With no name it goes by its kind's. */
  "thing.make": command({
    input: { thing: is.id, text: v.optional(is.line, ""), hidden: v.optional(v.boolean(), false) },
    who: gm,
    decide(tx, { thing, text, hidden }) {
      const kind = needKind(tx, thing);
      const scene = tx.edit(ensureScene(tx));
      relyOnCast(tx);
      const name = unusedName(
        text || nameOf(kind, tx.say),
        castOf(tx).map((person) => person.name),
      );
      const npc = tx.create(newNpc(actorRef(tx.newId()), name));
      shapeThing(tx, npc, kind);
      bringIn(tx, scene, npc, true);
      if (hidden) setHidden(tx, npc.ref, true);
    },
  }),

  "thing.lock": command({
    input: { actor: is.ref, locked: v.boolean() },
    who: ownsActor,
    decide(tx, { actor, locked }) {
      tx.relyOn(actor, "thing");
      tx.edit(findContainer(tx, actor) ?? refuse("noSuchAction")).locked = locked;
    },
  }),

  /** Leaves a new piece of gear in the scene, or with `to` gives it to someone or something. */
  "loot.add": command({
    input: { text: is.text, to: v.optional(is.ref, "") },
    who: gm,
    decide(tx, { text, to }) {
      const { ref } = to ? needPerson(tx, to) : ensureScene(tx);
      tx.create({ ...newExtra(itemRef(ref, tx.newId()), text), sort: nextSort(tx, ref) });
    },
  }),
};
