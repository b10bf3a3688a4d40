import { is, itemRef, refuse } from "../base/index.ts";
import { command, need, ownsActor } from "../engine/index.ts";
import { controlsItem, needPerson, nextSort } from "../model/index.ts";
import { refreshBudget } from "../people/advice.ts";
import { withDependants } from "../people/move-extra.ts";
import { lackingItems } from "../people/starting.ts";
import { seesAspect } from "../sight/index.ts";

export const peopleCommands = {
  /** Adds the traits and tracks that these characters lack under the world's rules, and deletes nothing. */
  "person.complete": command({
    input: { actors: is.list(is.ref) },
    who: (tx, { actors }) => actors.every((actor) => ownsActor(tx, { actor })),
    decide(tx, { actors }) {
      for (const actor of actors) {
        for (const item of lackingItems(tx, needPerson(tx, actor), tx.say)) {
          tx.create({ ...item, ref: itemRef(actor, tx.newId()), sort: nextSort(tx, actor) });
        }
      }
    },
  }),

  /** Sets refresh to what the character's stunts and extras leave. */
  "person.refresh": command({
    input: { actor: is.ref },
    who: ownsActor,
    decide(tx, { actor }) {
      const pc = need(tx, actor, "character");
      tx.edit(pc).refresh = Math.max(tx.rules.stunts.leastRefresh, refreshBudget(tx, pc).refresh);
    },
  }),

  /** Deletes an item. An extra takes what it granted along. A consequence outlives its slot. */
  "item.remove": command({
    input: { item: is.ref },
    who: (tx, { item }) => controlsItem(tx, item),
    decide(tx, { item: ref }) {
      const item = need(tx, ref, "aspect", "trait", "stunt", "track", "extra");
      if (item.type === "aspect" && !seesAspect(tx.user, item)) refuse("gone");
      for (const each of withDependants(tx, item)) if (each === item || each.grantedBy) tx.remove(each);
    },
  }),
};
