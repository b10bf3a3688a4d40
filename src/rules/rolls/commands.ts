import * as v from "valibot";
import { patch } from "../base/data.ts";
import { parentOf, type Ref } from "../base/refs.ts";
import { refuse } from "../base/refusal.ts";
import { is } from "../base/schemas.ts";
import { anyone, command } from "../engine/command.ts";
import type { Tx } from "../engine/tx.ts";
import { controls, find } from "../engine/world.ts";
import type { Aspect } from "../model/aspect.ts";
import { needSide, participants, type RollBase } from "../model/side.ts";
import { sceneInPlay } from "../model/situation.ts";
import { addAspect } from "../scenes/framing.ts";
import { editOpen, needAspect, seesCard } from "../sight/hiding.ts";
import { aspectOwners } from "../sight/in-play.ts";
import { invoke, refund, retractable } from "./invoke.ts";
import { totalChanged } from "./life-cycle.ts";
import { needRollCard } from "./side.ts";

/** An aspect that the user may bring into this card. */
export function needInPlay(tx: Tx, card: RollBase, ref: Ref): Aspect {
  const aspect = needAspect(tx, ref);
  return aspectOwners(tx, tx.user, participants(card)).includes(parentOf(ref)) ? aspect : refuse("notInPlay");
}

/** An aspect that is named while it is used. It is written down on the scene. */
export function nameAspect(tx: Tx, name: string): Aspect {
  if (!name) refuse("blank");
  if (sceneInPlay(tx)?.explicit) refuse("explicitScene");
  return addAspect(tx, "", { name });
}

const entryOf = (card: RollBase, id: string) => card.entries.find((entry) => entry.id === id) ?? refuse("changed");

export const rollCommands = {
  /** Invokes `aspect`, or names a new one with `text`. */
  "roll.invoke": command({
    input: {
      card: is.ref,
      side: is.id,
      aspect: v.optional(is.ref, ""),
      text: v.optional(is.line, ""),
      free: v.optional(v.boolean(), false),
      reroll: v.optional(v.boolean(), false),
    },
    who: anyone,
    decide(tx, input) {
      const card = editOpen(tx, needRollCard(tx, input.card));
      const side = needSide(card, input.side);
      invoke(tx, card, side, input.aspect ? needInPlay(tx, card, input.aspect) : nameAspect(tx, input.text), input);
    },
  }),

  "roll.takeBack": command({
    input: { card: is.ref, entry: is.id },
    who: (tx, { card, entry }) => entryOf(needRollCard(tx, card), entry).user === tx.user.id,
    decide(tx, input) {
      const card = editOpen(tx, needRollCard(tx, input.card));
      const entry = retractable(card, tx.user);
      if (entry?.id !== input.entry) refuse("answered");
      refund(tx, card, entry);
      card.entries.pop();
      totalChanged(tx, card, needSide(card, entry.side));
    },
  }),

  "roll.narrate": command({
    input: { card: is.ref, entry: is.id, text: is.line },
    who: (tx, { card, entry }) => tx.user.gm || entryOf(needRollCard(tx, card), entry).user === tx.user.id,
    decide(tx, { card, entry, text }) {
      entryOf(editOpen(tx, needRollCard(tx, card)), entry).note = text;
    },
  }),

  /** Names a boost, advantage or consequence that an outcome made. */
  "roll.name": command({
    input: { card: is.ref, aspect: is.ref, text: is.text },
    who(tx, input) {
      const card = needRollCard(tx, input.card);
      const made = card.effects.find(({ aspect, unnamed }) => unnamed && aspect === input.aspect) ?? refuse("changed");
      return seesCard(tx.user, card) && controls(tx, tx.user, made.who);
    },
    decide(tx, { card, aspect: ref, text }) {
      const aspect = find(tx, ref, "aspect");
      if (aspect) tx.edit(aspect).name = text;
      for (const made of tx.edit(needRollCard(tx, card)).effects) {
        if (made.aspect === ref) patch(made, { text, unnamed: false });
      }
    },
  }),
};
