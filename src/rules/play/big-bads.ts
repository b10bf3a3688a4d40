import * as v from "valibot";
import { attempt, is, patch, type Ref, refuse } from "../base/index.ts";
import { type ChallengeCard, startChallenge, tasksDone } from "../cards/contests/challenge.ts";
import { startContest } from "../cards/contests/contest-setup.ts";
import { type ContestCard, sidesIn, winnerOf } from "../cards/contests/contest.ts";
import { command, emit, findCard, gm, isType, type Listeners, need, type Tx } from "../engine/index.ts";
import {
  type BigBad,
  needPerson,
  newBigBad,
  type Npc,
  sceneInPlay,
  SOLO_GUARDS,
  SOLO_HITS,
  standsFor,
} from "../model/index.ts";
import { bigBadOf, followersIn, usesBigBads } from "../people/opposition/big-bad.ts";
import { ensureScene } from "../scenes/index.ts";
import { castOf, publicName, relyOnCast } from "../sight/index.ts";
import { fallenIn } from "./fallen.ts";
import { leaveScene } from "./scene-commands.ts";
import { revealForm } from "./true-form.ts";

function editBigBad(tx: Tx, ref: Ref): BigBad {
  const npc = tx.edit(need(tx, ref, "npc"));
  if (npc.obstacle || !usesBigBads(tx)) refuse("noSuchAction");
  return (npc.bigBad ??= newBigBad());
}

/** Another NPC, who is no obstacle. */
function needOther(tx: Tx, actor: Ref, other: Ref): Ref {
  return other === actor || need(tx, other, "npc").obstacle ? refuse("needsOtherNpc") : other;
}

/** Parts fall with their core. If it has a true form, they and its minions serve that instead. */
function fall(tx: Tx, npc: Npc, bigBad: BigBad): void {
  const form = revealForm(tx, npc, bigBad);
  if (!form) {
    for (const part of followersIn(tx, bigBad.parts)) tx.edit(part).takenOut = true;
    return;
  }
  for (const list of ["minions", "parts"] as const) {
    if (bigBad[list].length === 0) continue;
    const heir = editBigBad(tx, form.ref);
    heir[list] = [...new Set([...heir[list], ...bigBad[list]])].filter((ref) => !standsFor(form, ref));
  }
}

/** Whether the PCs won a card that has closed, or undefined if it was called off. A challenge is won if most of it is done. */
function pcsWon(tx: Tx, card: ContestCard | ChallengeCard): boolean | undefined {
  if (card.type === "challenge")
    return card.tasks.every(({ result, roll }) => result || !roll) && card.tasks.some(({ result }) => result)
      ? tasksDone(tx, card) * 2 > card.tasks.length
      : undefined;
  const winner = winnerOf(card);
  return winner && sidesIn(card, winner).some(({ pc }) => pc);
}

function endTrial(tx: Tx, card: ContestCard | ChallengeCard): void {
  let won: boolean | undefined;
  // A damaged card has no winner, and must still be able to close.
  attempt(() => (won = pcsWon(tx, card)));
  if (won === undefined) return;
  for (const { ref } of castOf(tx)) {
    const bigBad = bigBadOf(tx, ref);
    if (!bigBad?.immune || bigBad.trial !== card.ref) continue;
    relyOnCast(tx);
    patch(editBigBad(tx, ref), { immune: !won, trial: "" });
    if (won) emit(tx, "news", { kind: "exposed", who: ref });
    else if (card.type === "contest") {
      emit(tx, "news", { kind: "escaped", who: ref });
      leaveScene(tx, tx.edit(ensureScene(tx)), ref);
    }
  }
}

export const bigBadListeners: Listeners = {
  commandDone(tx, { changes }) {
    for (const person of fallenIn(tx, changes)) {
      const bigBad = bigBadOf(tx, person.ref);
      if (bigBad && person.type === "npc" && castOf(tx).some(({ ref }) => ref === person.ref)) fall(tx, person, bigBad);
    }
    for (const { before, after, fields } of changes)
      if (before && isType(after, "contest", "challenge") && fields.includes("open")) endTrial(tx, after);
  },
};

const flag = v.optional(v.boolean());

export const bigBadCommands = {
  "bigBad.set": command({
    input: {
      actor: is.ref,
      immune: flag,
      carries: flag,
      rolls: flag,
      hits: v.optional(v.picklist(SOLO_HITS)),
      invokes: flag,
      guard: v.optional(v.picklist(SOLO_GUARDS)),
      unstacked: flag,
    },
    who: gm,
    decide: (tx, { actor, ...fields }) => void patch(editBigBad(tx, actor), fields),
  }),

  /** Names their true form, or with "" takes it away. One who is in the scene leaves it until their time comes. */
  "bigBad.form": command({
    input: { actor: is.ref, form: is.ref },
    who: gm,
    decide(tx, { actor, form }) {
      editBigBad(tx, actor).form = form && needOther(tx, actor, form);
      relyOnCast(tx);
      const scene = sceneInPlay(tx);
      if (scene && castOf(tx).some(({ ref }) => ref === form)) leaveScene(tx, tx.edit(scene), form);
    },
  }),

  /** Makes another NPC their minion or one of their parts, or with `on: false` no longer. */
  "bigBad.follower": command({
    input: { actor: is.ref, who: is.ref, as: v.picklist(["minions", "parts"]), on: v.boolean() },
    who: gm,
    decide(tx, { actor, who, as, on }) {
      const bigBad = editBigBad(tx, actor);
      bigBad[as] = [...bigBad[as].filter((ref) => ref !== who), ...(on ? [needOther(tx, actor, who)] : [])];
    },
  }),

  /** Starts the challenge or contest that the PCs must win to end their immunity. */
  "bigBad.trial": command({
    input: { actor: is.ref, kind: v.picklist(["challenge", "contest"]) },
    who: gm,
    decide(tx, { actor, kind }) {
      const bigBad = editBigBad(tx, actor);
      relyOnCast(tx);
      tx.relyOn(bigBad.trial, "open");
      if (!bigBad.immune || !castOf(tx).some(({ ref }) => ref === actor)) refuse("noSuchAction");
      if (findCard(tx, bigBad.trial)?.open) refuse("trialOpen");
      const card = kind === "contest" ? startContest(tx) : startChallenge(tx);
      card.name = tx.say("BigBad.trialName", { name: publicName(tx, needPerson(tx, actor)) });
      bigBad.trial = card.ref;
    },
  }),
};
