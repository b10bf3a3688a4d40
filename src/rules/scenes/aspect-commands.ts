import * as v from "valibot";
import { asParagraph, is, parentOf, patch, refuse } from "../base/index.ts";
import { command, controls, find, gm, need, type Tx } from "../engine/index.ts";
import { ASPECT_KINDS, controlsItem, findPerson, sceneInPlay, TEAMS, TILTS } from "../model/index.ts";
import { holds } from "../sight/index.ts";
import { removeAspect, takeInvoke } from "./aspects.ts";
import { chargeAspect, retilt } from "./costs.ts";
import { addAspect, ensureScene } from "./framing.ts";
import { moveAspect } from "./move-aspect.ts";

const holderInput = v.union([v.picklist(TEAMS), v.pipe(is.ref, v.nonEmpty())]);
const ownsAspect = (tx: Tx, { aspect }: { aspect: string }): boolean => controlsItem(tx, aspect);

/** A player writes on their own characters, and on an implicit scene. */
function mayWrite(tx: Tx, to: string): boolean {
  const scene = sceneInPlay(tx);
  return gm(tx) || (!to || to === scene?.ref ? !scene?.explicit : controls(tx, tx.user, to));
}

const needOwner = (tx: Tx, ref: string) => need(tx, ref, "character", "npc", "situation", "campaign");

export const aspectCommands = {
  "aspect.add": command({
    input: {
      /** An actor, or "" for the scene in play. */
      to: v.optional(is.ref, ""),
      text: is.text,
      kind: v.optional(v.picklist(ASPECT_KINDS), "aspect"),
      slot: v.optional(is.id, ""),
      hidden: v.optional(v.boolean(), false),
      tilt: v.optional(v.picklist(TILTS), "neutral"),
    },
    who: (tx, { to, kind, hidden, tilt }) =>
      gm(tx) || (mayWrite(tx, to) && !hidden && tilt === "neutral" && (kind === "aspect" || !!findPerson(tx, to))),
    decide(tx, { to, text, ...fields }) {
      if (to) needOwner(tx, to);
      const invokes = fields.kind === "boost" ? [findPerson(tx, to)?.ref ?? "pcs"] : [];
      chargeAspect(tx, addAspect(tx, to, { name: text, invokes, ...fields }));
    },
  }),

  /** Moves an aspect to a scene card, a character's status list or the game aspects. */
  "aspect.move": command({
    input: { aspect: is.ref, to: is.ref, slot: v.optional(is.id, "") },
    who: (tx, input) => ownsAspect(tx, input) && mayWrite(tx, input.to),
    decide: (tx, { aspect, to, slot }) =>
      moveAspect(tx, need(tx, aspect, "aspect"), to ? needOwner(tx, to) : ensureScene(tx), slot),
  }),

  "aspect.tilt": command({
    input: { aspect: is.ref, tilt: v.picklist(TILTS) },
    who: gm,
    decide: (tx, { aspect, tilt }) => retilt(tx, need(tx, aspect, "aspect"), tilt),
  }),

  "aspect.reword": command({
    input: { aspect: is.ref, text: is.text },
    who: ownsAspect,
    decide(tx, { aspect, text }) {
      tx.edit(need(tx, aspect, "aspect")).name = text;
    },
  }),

  /** Writes the note that all may read, or with `secret` the GM's own. */
  "aspect.note": command({
    input: { aspect: is.ref, text: is.line, secret: v.optional(v.boolean(), false) },
    who: (tx, input) => (input.secret ? gm(tx) : ownsAspect(tx, input)),
    decide(tx, { aspect, text, secret }) {
      patch(tx.edit(need(tx, aspect, "aspect")), secret ? { gmNote: text } : { description: asParagraph(text) });
    },
  }),

  /** Gives an aspect a rating to be rolled at, or with null takes it away. */
  "aspect.rate": command({
    input: { aspect: is.ref, value: v.nullable(is.whole()) },
    who: ownsAspect,
    decide(tx, { aspect, value }) {
      const found = need(tx, aspect, "aspect");
      if (!tx.rules.ratedItems || found.kind === "boost" || found.kind === "consequence") refuse("noSuchAction");
      tx.edit(found).rating = value;
    },
  }),

  "aspect.mark": command({
    input: { aspect: is.ref, mark: v.picklist(["hidden", "problem", "fleeting"]), on: v.boolean() },
    who: (tx, input) => gm(tx) || (input.mark === "fleeting" && ownsAspect(tx, input)),
    decide(tx, { aspect, mark, on }) {
      const found = need(tx, aspect, "aspect");
      // Its player must know which slots are left.
      if (
        mark === "hidden" &&
        on &&
        found.kind === "consequence" &&
        find(tx, parentOf(aspect), "character", "campaign")
      )
        refuse("woundShows");
      tx.edit(found)[mark] = on;
    },
  }),

  "aspect.remove": command({
    input: { aspect: is.ref },
    who: ownsAspect,
    decide: (tx, { aspect }) => removeAspect(tx, need(tx, aspect, "aspect")),
  }),

  /** Adds a free invoke (no `from`), takes one away (no `to`), or hands one on. */
  "aspect.invokes": command({
    input: { aspect: is.ref, from: v.optional(holderInput), to: v.optional(holderInput) },
    who: (tx, { from }) => gm(tx) || (from !== undefined && holds(tx, tx.user, from)),
    decide(tx, { aspect, from, to }) {
      const found = need(tx, aspect, "aspect");
      if (to) tx.edit(found).invokes.push(to);
      if (from) takeInvoke(tx, found, from);
    },
  }),
};
