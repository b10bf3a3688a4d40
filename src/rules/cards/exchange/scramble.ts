import * as v from "valibot";
import { ASPECT_BONUS, byId, is, patch, type Ref, refuse } from "../../base/index.ts";
import { command, gm, need, type Tx } from "../../engine/index.ts";
import { needPerson, playsSide, SUBJECT_PLACES } from "../../model/index.ts";
import { METHODS, RULINGS, SYMMETRIES, TIE_RULES } from "../../options/index.ts";
import { pickWeapon } from "../../people/opposition/obstacles.ts";
import { addEntry, needInPlay, rollFor, shiftShare } from "../../rolls/index.ts";
import { publicName, seenByGiver } from "../../sight/index.ts";
import { turnModifiers } from "../../turns/acting.ts";
import { testBonds } from "./bonds.ts";
import { allowChange, declareZone } from "./declare.ts";
import { editExchange, isRevealed, LINK_KINDS, unrolled } from "./exchange.ts";
import { pairKey } from "./links.ts";
import { needPart } from "./rows.ts";
import { boostTakers, partTotal, talliesOf } from "./tally.ts";

function partPlayer(tx: Tx, input: { card: Ref; part: string }): boolean {
  const card = need(tx, input.card, "exchange");
  return playsSide(tx, tx.user, card, needPart(card, input.part).side);
}

const ofPart = { card: is.ref, part: is.id };

/** Everything between declaring and applying. */
export const scrambleCommands = {
  /** The method and the tie rule, for the rest of this encounter. */
  "exchange.options": command({
    input: {
      card: is.ref,
      method: v.optional(v.picklist(METHODS)),
      symmetry: v.optional(v.picklist(SYMMETRIES)),
      ties: v.optional(v.picklist(TIE_RULES)),
    },
    who: gm,
    decide: (tx, { card, ...options }) => void patch(editExchange(tx, card).card.options, options),
  }),

  "exchange.link": command({
    input: { card: is.ref, from: is.id, to: is.id, kind: v.picklist(LINK_KINDS) },
    who: gm,
    decide(tx, { card: ref, from, to, kind }) {
      const { card } = editExchange(tx, ref);
      if (needPart(card, from).side === needPart(card, to).side) refuse("ownOpponent");
      card.edits = [
        ...card.edits.filter((edit) => pairKey(edit.from, edit.to) !== pairKey(from, to)),
        { kind, from, to },
      ];
    },
  }),

  /** Rolls for those of `sides` who have not yet. */
  "exchange.roll": command({
    input: { card: is.ref, sides: is.list(is.id) },
    who(tx, { card: ref, sides }) {
      const card = need(tx, ref, "exchange");
      const played = byId(card.sides.filter((side) => playsSide(tx, tx.user, card, side)));
      return sides.every((id) => played.has(id));
    },
    decide(tx, { card: ref, sides }) {
      const { card, fight } = editExchange(tx, ref);
      if (!isRevealed(card, fight)) refuse("stillDeclaring");
      const wanted = new Set(sides);
      const due = unrolled(card, fight).filter(({ id }) => wanted.has(id));
      if (due.length === 0) refuse("alreadyRolled");
      card.revealed = true;
      testBonds(tx, card, fight);
      for (const side of due) rollFor(tx, card, side, { modifiers: turnModifiers(tx, side.who) });
    },
  }),

  /** The GM's say on one part: its difficulty or minimum (null for the usual), and a result whatever the scores. */
  "exchange.rule": command({
    input: {
      ...ofPart,
      difficulty: v.optional(v.nullable(is.whole())),
      ruled: v.optional(v.picklist([...RULINGS, ""])),
      /** Whether each of its action's targets faces the whole total. */
      undivided: v.optional(v.boolean()),
    },
    who: gm,
    decide(tx, { card, part: id, difficulty, ruled, undivided }) {
      const { declaration, part } = needPart(editExchange(tx, card).card, id);
      patch(part, { difficulty, ruled });
      patch(declaration, { undivided });
    },
  }),

  /** The actor's say on one part. `aspect` is an existing one to put free invokes on, or "" for a new one. */
  "exchange.choose": command({
    input: {
      ...ofPart,
      choice: v.optional(is.id),
      trade: v.optional(v.boolean()),
      weapon: v.optional(is.ref),
      text: v.optional(is.line),
      mode: v.optional(v.picklist(["new", "discover", "invoke"])),
      on: v.optional(v.picklist(SUBJECT_PLACES)),
      aspect: v.optional(is.ref),
      /** Makes an attack one on its target's whole zone. */
      zone: v.optional(v.boolean(), false),
    },
    who: partPlayer,
    decide(tx, { card: ref, part: id, choice, trade, weapon, text, mode, on, aspect, zone }) {
      const { card } = editExchange(tx, ref);
      const { declaration, part, side } = needPart(card, id);
      const { subject } = declaration;
      patch(part, { choice, trade });
      patch(subject, { text, on, mode });
      if (mode) subject.aspect = mode === "invoke" ? needInPlay(tx, card, aspect ?? "").ref : "";
      if (weapon !== undefined) declaration.weapon = pickWeapon(tx, side.who, weapon);
      if (!zone) return;
      allowChange(tx, card);
      declareZone(tx, card, side);
    },
  }),

  /** Moves one shift of a divided total to this part, from the one that has most. */
  "exchange.split": command({
    input: ofPart,
    who: partPlayer,
    decide(tx, { card: ref, part: id }) {
      const { card } = editExchange(tx, ref);
      const row = needPart(card, id);
      if (row.declaration.undivided) refuse("changed");
      shiftShare(
        row.declaration.parts,
        row.part,
        (part) => partTotal(tx, card, needPart(card, part.id)) - tx.rules.ladder.zero,
      );
    },
  }),

  /** By rolls, a winner with style hands the boost to an ally who scored less, who uses it at once. */
  "exchange.pass": command({
    input: { ...ofPart, to: is.id },
    who: partPlayer,
    decide(tx, { card: ref, part, to }) {
      const { card, fight } = editExchange(tx, ref);
      const giver = needPart(card, part);
      if (unrolled(card, fight).length > 0) refuse("notAllRolled");
      const takers = boostTakers(card, giver, talliesOf(tx, card, fight));
      if (!takers.some((side) => side.id === to && !seenByGiver(tx).hides(side.who))) refuse("totalsChanged");
      giver.part.passed = true;
      const label = tx.say("Exchange.passedBoost", { name: publicName(tx, needPerson(tx, giver.side.who)) });
      addEntry(tx, card, { side: to, kind: "assist", label, value: ASPECT_BONUS });
    },
  }),
};
