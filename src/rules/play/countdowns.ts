import * as v from "valibot";
import { CAMPAIGN, idOf, is, itemRef, parentOf, patch, type Ref, refuse } from "../base/index.ts";
import { command, find, gm, need, type Tx } from "../engine/index.ts";
import { type CountdownPlan, type CountdownTrigger, needPerson, nextSort, TRIGGER_EVENTS } from "../model/index.ts";
import { MOST_BOXES, type Rules } from "../options/index.ts";
import { createTrack, kindOfTrack, type NewTrack, newTrack, type Track } from "../people/harm/track.ts";
import { ensureScene, movePin } from "../scenes/index.ts";
import { isHiddenTrack } from "../sight/index.ts";
import { planOf } from "./countdown-triggers.ts";

const boxesInput = is.whole(1, MOST_BOXES);

function hide(tx: Tx, track: Ref, hidden: boolean): void {
  const owner = tx.edit(need(tx, parentOf(track), "situation", "campaign"));
  owner.hiddenTracks = [...owner.hiddenTracks.filter((id) => id !== idOf(track)), ...(hidden ? [idOf(track)] : [])];
}

function place(tx: Tx, owner: Ref, fields: NewTrack, hidden: boolean): Ref {
  const { ref } = createTrack(tx, owner, { ...fields, kind: "countdown" });
  hide(tx, ref, hidden);
  return ref;
}

function needCountdown(tx: Tx, ref: Ref): Track {
  const track = need(tx, ref, "track");
  return kindOfTrack(track)?.absorbs === "never" ? track : refuse("gone");
}

const MOST_TRIGGERS = 24;

/** The events that befall somebody. */
export const NAMES_SOMEONE: readonly CountdownTrigger["on"][] = ["failure", "attack", "consequence", "takenOut"];

function editPlan(tx: Tx, track: Ref): CountdownPlan {
  const { countdowns } = tx.edit(need(tx, parentOf(track), "situation", "campaign"));
  const known = countdowns.find(({ id }) => id === idOf(track));
  const plan = known ?? { id: idOf(track), triggers: [], outcome: "", told: false };
  if (!known) countdowns.push(plan);
  return plan;
}

function discard(tx: Tx, track: Track): void {
  const owner = tx.edit(need(tx, parentOf(track.ref), "situation", "campaign"));
  owner.countdowns = owner.countdowns.filter(({ id }) => id !== idOf(track.ref));
  hide(tx, track.ref, false);
  tx.remove(track);
}

const DOOM_CLOCK = itemRef(CAMPAIGN, "fourfoldDoomTick");

/** The shifts by which a PC must fail to move a new doom clock. */
const DOOM_MARGIN = 3;

/** Starts, resizes or drops the doom clock as the rules now say. One that has marks stays, as any other countdown. */
export function fitDoomClock(tx: Tx, from: Rules): void {
  const boxes = tx.rules.doomClock;
  if (boxes === from.doomClock) return;
  tx.relyOn(DOOM_CLOCK);
  const clock = find(tx, DOOM_CLOCK, "track");
  if (clock && boxes > 0) tx.edit(clock).boxes = Math.max(boxes, ...clock.marked.map((box) => box + 1));
  else if (clock?.marked.length === 0) discard(tx, clock);
  else if (boxes > 0) {
    const track = newTrack({ name: tx.say("Name.doom"), kind: "countdown", boxes, sort: nextSort(tx, CAMPAIGN) });
    const plan = editPlan(tx, tx.create<Track>({ ...track, ref: DOOM_CLOCK }).ref);
    plan.told = true;
    plan.triggers = [{ id: tx.newId(), on: "failure", who: "", amount: DOOM_MARGIN, box: 0, text: "" }];
  }
}

export const countdownCommands = {
  "countdown.add": command({
    input: {
      /** A situation or the campaign, or "" for the scene in play. */
      to: v.optional(is.ref, ""),
      name: is.text,
      boxes: v.optional(boxesInput, 4),
      hidden: v.optional(v.boolean(), false),
    },
    who: gm,
    decide: (tx, { to, name, boxes, hidden }) => void place(tx, to || ensureScene(tx).ref, { name, boxes }, hidden),
  }),

  "countdown.set": command({
    input: { track: is.ref, name: v.optional(is.text), boxes: v.optional(boxesInput), hidden: v.optional(v.boolean()) },
    who: gm,
    decide(tx, { track: ref, name, boxes, hidden }) {
      const track = patch(tx.edit(needCountdown(tx, ref)), { name, boxes });
      track.marked = track.marked.filter((box) => box < track.boxes);
      if (hidden !== undefined) hide(tx, ref, hidden);
    },
  }),

  /** Moves a countdown to the campaign, where it outlasts scenes, or back to the scene in play. */
  "countdown.lasting": command({
    input: { track: is.ref, lasting: v.boolean() },
    who: gm,
    decide(tx, { track: ref, lasting }) {
      const track = needCountdown(tx, ref);
      const moved = place(tx, lasting ? CAMPAIGN : ensureScene(tx).ref, track, isHiddenTrack(tx, track));
      tx.relyOn(parentOf(ref), "countdowns");
      const plan = planOf(tx, ref);
      if (plan) patch(editPlan(tx, moved), { ...plan, id: idOf(moved) });
      movePin(tx, ref, moved);
      discard(tx, track);
    },
  }),

  /** Says what comes of it, and whether the players may read that and its triggers. */
  "countdown.plan": command({
    input: { track: is.ref, outcome: v.optional(is.line), told: v.optional(v.boolean()) },
    who: gm,
    decide: (tx, { track, ...fields }) => void patch(editPlan(tx, needCountdown(tx, track).ref), fields),
  }),

  /** Changes a trigger, or without `trigger` adds one. */
  "countdown.trigger": command({
    input: {
      track: is.ref,
      trigger: v.optional(is.id),
      on: v.optional(v.picklist(TRIGGER_EVENTS)),
      who: v.optional(is.ref),
      amount: v.optional(is.whole(1)),
      box: v.optional(is.whole(0, MOST_BOXES)),
      text: v.optional(is.line),
    },
    who: gm,
    decide(tx, { track, trigger: id, ...fields }) {
      const { triggers } = editPlan(tx, needCountdown(tx, track).ref);
      if (id === undefined) triggers.push({ id: tx.newId(), on: "exchange", who: "", amount: 1, box: 0, text: "" });
      if (triggers.length > MOST_TRIGGERS) refuse("tooManyTriggers", { limit: MOST_TRIGGERS });
      if (fields.who) needPerson(tx, fields.who);
      const trigger = patch(triggers.findLast((each) => each.id === (id ?? each.id)) ?? refuse("changed"), fields);
      if (!NAMES_SOMEONE.includes(trigger.on)) trigger.who = "";
    },
  }),

  "countdown.dropTrigger": command({
    input: { track: is.ref, trigger: is.id },
    who: gm,
    decide(tx, { track, trigger }) {
      const plan = editPlan(tx, needCountdown(tx, track).ref);
      if (!plan.triggers.some(({ id }) => id === trigger)) refuse("changed");
      plan.triggers = plan.triggers.filter(({ id }) => id !== trigger);
    },
  }),

  "countdown.remove": command({
    input: { track: is.ref },
    who: gm,
    decide: (tx, { track }) => discard(tx, needCountdown(tx, track)),
  }),
};
