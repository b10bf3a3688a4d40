import * as v from "valibot";
import { is, parentOf, refuse } from "../base/index.ts";
import { command, emit, need } from "../engine/index.ts";
import {
  actionOfSide,
  controlsItem,
  countsFor,
  needPerson,
  needSide,
  type OutcomeNote,
  type Person,
  rolledCount,
} from "../model/index.ts";
import { effectOf } from "../people/stunts/effect.ts";
import { placedRows } from "../people/stunts/stunt.ts";
import { editOpen, isHidden } from "../sight/index.ts";
import { totalChanged } from "./life-cycle.ts";
import { needRollCard, sidePlayer } from "./side.ts";
import { isCostly, needWorking, payForRow } from "./stunt-costs.ts";
import { applyStunt, optionsFor, withdrawStranded, withdrawStunt } from "./stunt-use.ts";
import { useOf } from "./stunt-uses.ts";

declare module "../engine/events.ts" {
  interface Events {
    /** A row has been used apart from any roll, and has done this. */
    stuntUsed: { owner: Person; name: string; notes: OutcomeNote[] };
  }
}

const rowInput = v.optional(is.whole(0));
const onCard = { card: is.ref, side: is.id, stunt: is.ref, row: rowInput, at: v.optional(is.id) };

export const stuntCommands = {
  "stunt.apply": command({
    input: onCard,
    who: sidePlayer,
    decide(tx, input) {
      const stored = needRollCard(tx, input.card);
      const card = stored.open ? editOpen(tx, stored) : tx.edit(stored);
      const side = needSide(card, input.side);
      applyStunt(tx, card, side, input);
      if (card.open) totalChanged(tx, card, side);
    },
  }),

  /** A stunt for the whole roll that used something up can be taken back until dice fall or someone answers. */
  "stunt.withdraw": command({
    input: onCard,
    who: sidePlayer,
    decide(tx, input) {
      const card = editOpen(tx, needRollCard(tx, input.card));
      const side = needSide(card, input.side);
      const option = optionsFor(tx, card, side, input).find(({ entry }) => entry);
      const entry = option?.entry ?? refuse(side.settled ? "closed" : "changed");
      const use = useOf(card, entry);
      if (use?.done) refuse("closed");
      const fresh = entry === card.entries.at(-1) && entry.after === rolledCount(card);
      const counts = countsFor(entry, actionOfSide(card, side));
      const costly = entry.cost !== "none" || (!!use && isCostly(use.row));
      if (costly && counts && !fresh && !tx.user.gm) refuse("answered");
      withdrawStunt(tx, card, entry);
      if (use && effectOf(use.row)?.swaps) withdrawStranded(tx, card, side);
      totalChanged(tx, card, side);
    },
  }),

  /** Uses a row apart from any roll. Left out, it is the first that can be. */
  "stunt.use": command({
    input: { stunt: is.ref, row: rowInput },
    who: (tx, { stunt }) => controlsItem(tx, stunt),
    decide(tx, input) {
      const stunt = need(tx, input.stunt, "stunt");
      const { name } = stunt;
      const placed =
        placedRows(stunt).find(({ row, index }) => row.trigger === "use" && index === (input.row ?? index)) ??
        refuse("stuntIdle", { name });
      needWorking(tx, placed);
      payForRow(tx, placed);
      const owner = needPerson(tx, parentOf(stunt.ref));
      const { act } = effectOf(placed.row) ?? {};
      const scene = { owner, name, other: "", shifts: 1, notes: [], secret: isHidden(tx, owner.ref) };
      const notes = act ? (act(tx, placed.row, scene) ?? refuse("stuntIdle", { name })) : [];
      emit(tx, "stuntUsed", { owner, name, notes });
    },
  }),

  "stunt.renew": command({
    input: { stunt: is.ref },
    who: (tx, { stunt }) => controlsItem(tx, stunt),
    decide(tx, { stunt }) {
      tx.edit(need(tx, stunt, "stunt")).used = [];
    },
  }),
};
