import * as v from "valibot";
import { is, LIMITS, patch, type Ref, refuse } from "../base/index.ts";
import { command, gm, need, type Tx } from "../engine/index.ts";
import { aspectsOn, needPerson, type Person, type SceneCard, sceneInPlay, type Situation } from "../model/index.ts";
import { entrant, noteVisitor } from "../people/copies.ts";
import {
  addCard,
  createSituation,
  ensureScene,
  removeAspect,
  returnCard,
  takeKept,
  tidyCard,
} from "../scenes/index.ts";
import { combatantsInPlay, isHidden, relyOnCast, setHidden } from "../sight/index.ts";
import { removeCombatant } from "../turns/roster.ts";
import { beginScene, endScene } from "./life-cycles.ts";
import { playScene } from "./parking.ts";

/** The draft of a situation, or with "" of the scene in play. */
const editSituation = (tx: Tx, ref: Ref): Situation => tx.edit(ref ? need(tx, ref, "situation") : ensureScene(tx));

const cardIn = (scene: Situation, id: string): SceneCard =>
  scene.cards.find((card) => card.id === id) ?? refuse("gone");

export function bringIn(tx: Tx, scene: Situation, person: Person, playing: boolean): Situation["cast"][number] {
  if (scene.cast.length >= LIMITS.combatants) refuse("castFull", { limit: LIMITS.combatants });
  const guest = { actor: (playing ? entrant(tx, person) : person).ref, hidden: playing && isHidden(tx, person.ref) };
  scene.cast.push(guest);
  return guest;
}

/** Takes someone out of the draft of the scene in play, and out of its fights. */
export function leaveScene(tx: Tx, scene: Situation, actor: Ref): void {
  scene.cast = scene.cast.filter((each) => each.actor !== actor);
  noteVisitor(tx, actor);
  relyOnCast(tx);
  for (const combatant of combatantsInPlay(tx)) if (combatant.actor === actor) removeCombatant(tx, combatant.ref);
}

export const sceneCommands = {
  "scene.begin": command({
    input: { name: is.text },
    who: gm,
    decide(tx, { name }) {
      const current = sceneInPlay(tx);
      if (current) refuse("sceneInPlay", { name: current.name });
      beginScene(tx, createSituation(tx, name).ref);
    },
  }),

  /** Makes a situation to fill in ahead of play. */
  "scene.prepare": command({
    input: { name: is.text, folder: v.optional(is.line, "") },
    who: gm,
    decide(tx, { name, folder }) {
      patch(createSituation(tx, name), { explicit: true, folder });
    },
  }),

  /** Puts a situation in play, after ending the scene that was. */
  "scene.play": command({
    input: { situation: is.ref },
    who: gm,
    decide: (tx, { situation }) => playScene(tx, situation),
  }),

  "scene.end": command({
    /** The scene that the user saw in play, or "" if there was none. */
    input: { situation: is.ref },
    who: gm,
    decide: (tx, { situation }) => ((sceneInPlay(tx)?.ref ?? "") === situation ? endScene(tx) : refuse("changed")),
  }),

  "scene.explicit": command({
    input: { situation: is.ref, explicit: v.boolean() },
    who: gm,
    decide: (tx, { situation, explicit }) => void patch(editSituation(tx, situation), { explicit }),
  }),

  "scene.set": command({
    input: { situation: is.ref, name: v.optional(is.text), map: v.optional(is.ref), folder: v.optional(is.line) },
    who: gm,
    decide(tx, { situation, ...fields }) {
      patch(editSituation(tx, situation), fields);
    },
  }),

  /** Brings someone into a scene, hides or reveals them, or with `present: false` takes them out. */
  "scene.cast": command({
    input: {
      situation: is.ref,
      actor: is.ref,
      present: v.optional(v.boolean(), true),
      hidden: v.optional(v.boolean()),
    },
    who: gm,
    decide(tx, { situation, actor, present, hidden }) {
      const scene = editSituation(tx, situation);
      const playing = scene.ref === sceneInPlay(tx)?.ref;
      if (!present && playing) return leaveScene(tx, scene, actor);
      if (!present) return void (scene.cast = scene.cast.filter((each) => each.actor !== actor));
      const guest =
        scene.cast.find((each) => each.actor === actor) ?? bringIn(tx, scene, needPerson(tx, actor), playing);
      patch(guest, { hidden });
      if (playing && hidden !== undefined) setHidden(tx, guest.actor, hidden);
    },
  }),

  "scene.addCard": command({
    input: { situation: is.ref, name: is.text },
    who: gm,
    decide: (tx, { situation, name }) => void addCard(tx, editSituation(tx, situation), name),
  }),

  "scene.renameCard": command({
    input: { situation: is.ref, card: is.id, name: is.text },
    who: gm,
    decide(tx, { situation, card, name }) {
      cardIn(editSituation(tx, situation), card).name = name;
    },
  }),

  /** Puts a card where another lies, or with "" last. */
  "scene.moveCard": command({
    input: { situation: is.ref, card: is.id, onto: is.id },
    who: gm,
    decide(tx, { situation, card, onto }) {
      const scene = editSituation(tx, situation);
      const moved = cardIn(scene, card);
      const place = onto ? scene.cards.indexOf(cardIn(scene, onto)) : scene.cards.length;
      scene.cards = scene.cards.filter((each) => each !== moved).toSpliced(place, 0, moved);
    },
  }),

  /** Removes a card with its aspects. A zone only loses its aspects. */
  "scene.removeCard": command({
    input: { situation: is.ref, card: is.id },
    who: gm,
    decide(tx, { situation, card }) {
      const scene = editSituation(tx, situation);
      const { id } = cardIn(scene, card);
      for (const aspect of aspectsOn(tx, scene.ref)) if (aspect.slot === id) removeAspect(tx, aspect);
      tidyCard(tx, scene, id);
    },
  }),

  /** Marks a card to be kept when the scene ends. */
  "scene.keepCard": command({
    input: { situation: is.ref, card: is.id, keep: v.boolean() },
    who: gm,
    decide(tx, { situation, card, keep }) {
      const scene = editSituation(tx, situation);
      if (card) cardIn(scene, card);
      scene.keep = [...scene.keep.filter((id) => id !== card), ...(keep ? [card] : [])];
    },
  }),

  "scene.returnCard": command({
    input: { card: is.id },
    who: gm,
    decide: (tx, { card }) => returnCard(tx, takeKept(tx, card)),
  }),

  "scene.forgetCard": command({
    input: { card: is.id },
    who: gm,
    decide: (tx, { card }) => void takeKept(tx, card),
  }),
};
