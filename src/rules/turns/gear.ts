import * as v from "valibot";
import { is, parentOf, type Ref, refuse } from "../base/index.ts";
import { command, controls, need, ownsActor, type Tx, type World } from "../engine/index.ts";
import { controlsItem, findContainer, needPerson, sceneInPlay } from "../model/index.ts";
import type { Extra } from "../people/extra.ts";
import { moveExtra } from "../people/move-extra.ts";
import { ensureScene } from "../scenes/index.ts";
import { castOf, relyOnCast } from "../sight/index.ts";
import { spendAction } from "./acting.ts";
import { areTogether } from "./space/spaces.ts";

function needGear(tx: Tx, ref: Ref): Extra {
  const extra = need(tx, ref, "extra");
  return extra.gear ? extra : refuse("notGear", { name: extra.name });
}

const owner = (tx: Tx, { gear }: { gear: Ref }): boolean => controlsItem(tx, gear);

/** Where gear can be taken from: the scene in play, and the containers in it that are not locked. */
export function lootHolders(world: World): Ref[] {
  const scene = sceneInPlay(world);
  const open = castOf(world).filter(({ ref, type }) => type === "npc" && findContainer(world, ref)?.locked === false);
  return [...(scene ? [scene.ref] : []), ...open.map(({ ref }) => ref)];
}

function isInReach(tx: Tx, holder: Ref): boolean {
  if (holder === sceneInPlay(tx)?.ref) return true;
  if (!findContainer(tx, holder)) return false;
  relyOnCast(tx);
  tx.relyOn(holder, "locked", "thing");
  return lootHolders(tx).includes(holder);
}

/** Handling gear. In an encounter each costs an action; dropped gear lies on the scene. */
export const gearCommands = {
  "gear.hold": command({
    input: { gear: is.ref, inHand: v.boolean() },
    who: owner,
    decide(tx, { gear, inHand }) {
      const extra = needGear(tx, gear);
      if (extra.inHand === inHand) refuse("changed");
      spendAction(tx, parentOf(gear), { cost: "minor", what: inHand ? "draw" : "stow" });
      tx.edit(extra).inHand = inHand;
    },
  }),

  "gear.reload": command({
    input: { gear: is.ref },
    who: owner,
    decide(tx, { gear }) {
      const extra = need(tx, gear, "extra");
      if (extra.fired === 0) refuse("loaded", { name: extra.name });
      spendAction(tx, parentOf(gear), { cost: "minor", what: "reload" });
      tx.edit(extra).fired = 0;
    },
  }),

  "gear.drop": command({
    input: { gear: is.ref },
    who: owner,
    decide(tx, { gear }) {
      const extra = needGear(tx, gear);
      spendAction(tx, parentOf(gear), { cost: "incidental", what: "drop" });
      moveExtra(tx, extra, ensureScene(tx).ref, false);
    },
  }),

  "gear.pickUp": command({
    input: { gear: is.ref, actor: is.ref },
    who: ownsActor,
    decide(tx, { gear, actor }) {
      if (parentOf(gear) === actor || !isInReach(tx, parentOf(gear))) refuse("gone");
      spendAction(tx, actor, { cost: "incidental", what: "pickUp" });
      moveExtra(tx, needGear(tx, gear), needPerson(tx, actor).ref, true);
    },
  }),

  "gear.hand": command({
    input: { gear: is.ref, to: is.ref },
    who: owner,
    decide(tx, { gear, to }) {
      if (to === parentOf(gear)) refuse("changed");
      const box = findContainer(tx, to);
      if (box && !isInReach(tx, to) && !controls(tx, tx.user, to))
        refuse(box.locked ? "locked" : "gone", { name: box.name });
      if (!box && !areTogether(tx, parentOf(gear), to) && !tx.user.gm) refuse("notClose");
      spendAction(tx, parentOf(gear), { cost: "minor", what: "hand" });
      moveExtra(tx, needGear(tx, gear), needPerson(tx, to).ref, false);
    },
  }),
};
