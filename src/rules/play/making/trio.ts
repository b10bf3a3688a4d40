import { is, type Ref, refuse } from "../../base/index.ts";
import { command, find, ITEMS, need, ownsActor, type Tx, type World } from "../../engine/index.ts";
import type { Pc, Phase } from "../../model/index.ts";
import { aspectInSlot, aspectSlots, PHASES } from "../../people/blanks.ts";
import { publicName } from "../../sight/index.ts";
import { needBuilt } from "./character-commands.ts";

// The phase trio: each character has a first adventure, and is then a guest in two others.

export const phaseOf = (pc: Pc, phase: number): Phase => pc.phases[phase] ?? { host: "", text: "" };

function editPhase(tx: Tx, pc: Pc, phase: number, fields: Partial<Phase>): void {
  const draft = tx.edit(pc);
  draft.phases = Array.from({ length: PHASES }, (_, each) => ({
    ...phaseOf(draft, each),
    ...(each === phase && fields),
  }));
}

export const partyPcs = (world: World): Pc[] => world.party().flatMap((ref) => find(world, ref, "character") ?? []);

/** Whose adventure someone has been passed in a phase. One whose author has left is passed anew. */
export const hostOf = (world: World, pc: Pc, phase: number): Pc | undefined =>
  find(world, phaseOf(pc, phase).host, "character");

/** Those who have been passed someone's adventure, in the order that they had it. */
export const guestsOf = (world: World, host: Pc): { guest: Pc; phase: number }[] =>
  [1, 2].flatMap((phase) =>
    partyPcs(world).flatMap((guest) => (phaseOf(guest, phase).host === host.ref ? { guest, phase } : [])),
  );

/**
 * Passes an adventure to each who lacks one in a phase: never their own, nor one that they have had. Round a full table
 * each moves on by one seat and then by two. A latecomer gets the one with the fewest guests.
 */
function passRound(tx: Tx, seats: Ref[], phase: number): void {
  const slot = aspectSlots(tx.rules, tx.say).find((each) => each.phase === phase)?.key ?? "";
  const guests = (host: Ref): number =>
    seats.filter((ref) => phaseOf(need(tx, ref, "character"), phase).host === host).length;
  for (const [seat, ref] of seats.entries()) {
    const pc = need(tx, ref, "character");
    tx.relyOn(ref, ITEMS);
    if (hostOf(tx, pc, phase) || (!pc.draft && aspectInSlot(tx, pc, slot))) continue;
    const [host] = seats
      .map((_, step) => seats[(seat + phase + step) % seats.length] ?? "")
      .filter((other) => other !== ref && !pc.phases.some((had) => had.host === other))
      .toSorted((a, b) => guests(a) - guests(b));
    if (host) editPhase(tx, pc, phase, { host });
  }
}

export const trioCommands = {
  "phase.write": command({
    input: { actor: is.ref, phase: is.whole(0, PHASES - 1), text: is.line },
    who: ownsActor,
    decide: (tx, { actor, phase, text }) => editPhase(tx, needBuilt(tx, actor), phase, { text }),
  }),

  /** Passes round every adventure that has been written, at the word of one who has written theirs. */
  "phase.pass": command({
    input: { actor: is.ref },
    who: ownsActor,
    decide(tx, { actor }) {
      const party = partyPcs(tx);
      for (const { ref } of party) tx.relyOn(ref, "phases", "draft");
      const seats = party.flatMap((pc) => (phaseOf(pc, 0).text ? pc.ref : []));
      if (!seats.includes(actor)) refuse("noAdventure");
      for (const phase of [1, 2]) passRound(tx, seats, phase);
      if (tx.changes().length === 0) refuse("nothingToPass");
      const late = party.filter(({ ref, draft }) => draft && !seats.includes(ref)).map((pc) => publicName(tx, pc));
      if (late.length > 0) tx.confirm("adventuresAwaited", { names: late.join(", ") }, late);
    },
  }),
};
