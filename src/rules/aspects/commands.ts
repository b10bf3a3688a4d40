import * as v from "valibot";
import { command, gm, is } from "../engine/command.ts";
import type { Tx } from "../engine/tx.ts";
import { controls, need } from "../engine/world.ts";
import { controlsItem, findPerson } from "../people/person.ts";
import { sceneInPlay } from "../scenes/situation.ts";
import { ASPECT_KINDS, needAspect, removeAspect, takeInvoke, TEAMS } from "./aspect.ts";
import { holds } from "./holders.ts";
import { addAspect } from "./in-play.ts";

const holderInput = v.union([v.picklist(TEAMS), v.pipe(is.ref, v.nonEmpty())]);
const ownsAspect = (tx: Tx, { aspect }: { aspect: string }): boolean => controlsItem(tx, aspect);

export const aspectCommands = {
  "aspect.add": command({
    input: {
      /** An actor, or "" for the scene in play. */
      to: v.optional(is.ref, ""),
      text: is.text,
      kind: v.optional(v.picklist(ASPECT_KINDS), "aspect"),
      slot: v.optional(is.id, ""),
      hidden: v.optional(v.boolean(), false),
    },
    who(tx, { to, kind, hidden }) {
      if (tx.user.gm) return true;
      const scene = sceneInPlay(tx);
      const onScene = !to || to === scene?.ref;
      return !hidden && (onScene ? kind === "aspect" && !scene?.explicit : controls(tx, tx.user, to));
    },
    decide(tx, { to, text, kind, slot, hidden }) {
      if (to) need(tx, to, "character", "npc", "situation", "campaign");
      const invokes = kind === "boost" ? [findPerson(tx, to)?.ref ?? "pcs"] : [];
      addAspect(tx, to, { name: text, kind, slot, hidden, invokes });
    },
  }),

  "aspect.reword": command({
    input: { aspect: is.ref, text: is.text },
    who: ownsAspect,
    decide(tx, { aspect, text }) {
      tx.edit(needAspect(tx, aspect)).name = text;
    },
  }),

  "aspect.mark": command({
    input: { aspect: is.ref, mark: v.picklist(["hidden", "problem", "fleeting"]), on: v.boolean() },
    who: (tx, input) => gm(tx) || (input.mark === "fleeting" && ownsAspect(tx, input)),
    decide(tx, { aspect, mark, on }) {
      tx.edit(needAspect(tx, aspect))[mark] = on;
    },
  }),

  "aspect.remove": command({
    input: { aspect: is.ref },
    who: ownsAspect,
    decide: (tx, { aspect }) => removeAspect(tx, needAspect(tx, aspect)),
  }),

  /** Adds a free invoke (no `from`), takes one away (no `to`), or hands one on. */
  "aspect.invokes": command({
    input: { aspect: is.ref, from: v.optional(holderInput), to: v.optional(holderInput) },
    who: (tx, { from }) => gm(tx) || (from !== undefined && holds(tx, tx.user, from)),
    decide(tx, { aspect, from, to }) {
      const found = needAspect(tx, aspect);
      if (to) tx.edit(found).invokes.push(to);
      if (from) takeInvoke(tx, found, from);
    },
  }),
};
