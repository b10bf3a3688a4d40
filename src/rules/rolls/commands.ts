import * as v from "valibot";
import { is, patch, refuse } from "../base/index.ts";
import { anyone, command, controls, find } from "../engine/index.ts";
import { needSide, type RollBase } from "../model/index.ts";
import { editOpen } from "../sight/index.ts";
import { invoke, nameAspect, needInPlay, refund, retractable } from "./invoke.ts";
import { totalChanged } from "./life-cycle.ts";
import { needRollCard } from "./side.ts";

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
      invoke(
        tx,
        card,
        side,
        input.aspect ? needInPlay(tx, card, input.aspect) : nameAspect(tx, card, input.text),
        input,
      );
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
      return controls(tx, tx.user, made.who);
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
