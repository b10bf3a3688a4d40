import * as v from "valibot";
import { is, isGraded, patch, type Ref, refuse } from "../base/index.ts";
import { clearObstacle } from "../cards/check/obstacle.ts";
import { childrenOf, command, gm, ITEMS, need, ownsActor, type Tx } from "../engine/index.ts";
import { aspectsOn, DISTRACTION_ENDS, type Npc, type Obstacle } from "../model/index.ts";
import { MOST_NATURAL, setNatural } from "../people/opposition/adversaries.ts";
import { needCharacter, standingBlocks } from "../people/opposition/obstacles.ts";

function editObstacle(tx: Tx, ref: Ref): { npc: Npc; obstacle: Obstacle } {
  const npc = tx.edit(need(tx, ref, "npc"));
  return { npc, obstacle: npc.obstacle ?? refuse("noSuchAction") };
}

export const obstacleCommands = {
  /** A new name also rewords the aspect that the old one was. */
  "obstacle.set": command({
    input: {
      actor: is.ref,
      name: v.optional(is.text),
      rating: v.optional(is.whole()),
      weapon: v.optional(is.whole(0, MOST_NATURAL)),
      opposes: v.optional(v.boolean()),
      solid: v.optional(v.boolean()),
      choice: v.optional(is.line),
      heeded: v.optional(is.line),
      ignored: v.optional(is.line),
    },
    who: gm,
    decide(tx, { actor, name, rating, weapon, opposes, ...rest }) {
      const { npc, obstacle } = editObstacle(tx, actor);
      const distracts = obstacle.kind === "distraction";
      if (name) {
        tx.relyOn(actor, ITEMS);
        const aspect = aspectsOn(tx, actor).find((each) => each.kind === "aspect" && npc.name.startsWith(each.name));
        if (aspect) tx.edit(aspect).name = name;
        const posts = tx.encounters().flatMap((ref) => childrenOf(tx, ref, "combatant"));
        for (const post of posts) if (post.actor === actor) tx.edit(post).name = name;
      }
      patch(npc, { name, rating });
      patch(obstacle, { ...rest, ...(distracts && { opposes }) });
      if (weapon !== undefined && !distracts) setNatural(tx, actor, "weapon", weapon);
    },
  }),

  /** `actor` takes cover behind a block, or leaves it. */
  "obstacle.cover": command({
    input: { block: is.ref, actor: is.ref, on: v.boolean() },
    who: ownsActor,
    decide(tx, { block, actor, on }) {
      needCharacter(tx, actor);
      if (!isGraded(tx.rules) || !standingBlocks(tx).some(({ ref }) => ref === block)) refuse("noSuchAction");
      const { obstacle } = editObstacle(tx, block);
      if (obstacle.covers.includes(actor) === on) refuse("changed");
      obstacle.covers = [...obstacle.covers.filter((ref) => ref !== actor), ...(on ? [actor] : [])];
    },
  }),

  /** The GM says that a distraction has been dealt with, or ignored. */
  "obstacle.settle": command({
    input: { actor: is.ref, how: v.picklist(DISTRACTION_ENDS) },
    who: gm,
    decide(tx, { actor, how }) {
      const { npc, obstacle } = editObstacle(tx, actor);
      if (obstacle.kind !== "distraction") refuse("noSuchAction");
      if (npc.takenOut) refuse("changed");
      clearObstacle(tx, npc, how);
    },
  }),
};
