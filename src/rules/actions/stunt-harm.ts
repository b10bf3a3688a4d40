import { idOf, isGraded, parentOf, patch, recognise, type Ref } from "../base/index.ts";
import { emit, ITEMS, type Tx, type World } from "../engine/index.ts";
import { needPerson, type OutcomeNote, outcomeNote, type Person } from "../model/index.ts";
import { consequenceIn, slotsFor, specOf } from "../people/harm/track.ts";
import type { StuntEffect, StuntScene } from "../people/stunts/effect.ts";
import { removeAspect } from "../scenes/index.ts";
import { isSecret } from "../sight/index.ts";
import { personFor } from "./stunt-grants.ts";

// The effects that hurt and heal.

declare module "../engine/events.ts" {
  interface Events {
    /** A stunt deals a hit that nobody defends against. */
    struck: Pick<StuntScene, "owner" | "name" | "secret"> & { target: Person; shifts: number };
  }
}

type Act = NonNullable<StuntEffect["act"]>;

const consequenceSlots = (world: World, actor: Ref) =>
  slotsFor(world, actor)
    .filter(({ kind }) => kind === "consequence")
    .map((slot) => ({ slot, size: specOf(world, slot).shifts, held: consequenceIn(world, slot) }));

type Slot = ReturnType<typeof consequenceSlots>[number];

/** Moves a consequence one severity up or down, if a slot is free there. From the mildest, down is gone. */
function step(tx: Tx, slots: Slot[], { slot, size, held }: Slot, by: 1 | -1): OutcomeNote[] | undefined {
  const sizes = [...new Set(slots.map((each) => each.size))];
  const next = sizes[sizes.indexOf(size) + by];
  const free = slots.find((each) => each.size === next && !each.held)?.slot;
  const who = parentOf(slot.ref);
  if (!held || (!free && (by > 0 || next !== undefined))) return undefined;
  if (!free) {
    removeAspect(tx, held);
    return [outcomeNote("removed", { who, aspect: held.ref, text: held.name, hidden: isSecret(tx, held) })];
  }
  const unnamed = recognise(held.name, "aspect").some(({ data }) => data.slot === slot.name);
  patch(tx.edit(held), {
    slot: idOf(free.ref),
    name: unnamed ? tx.say("Harm.unnamed", { slot: free.name }) : held.name,
  });
  return [outcomeNote("stepped", { who, text: free.name })];
}

/** Moves the worst of someone's consequences that fits and can be moved. */
function stepWorst(tx: Tx, actor: Ref, by: 1 | -1, fits: (slot: Slot) => boolean): OutcomeNote[] | undefined {
  tx.relyOn(actor, ITEMS);
  const slots = consequenceSlots(tx, actor);
  for (const slot of slots.filter(fits).toReversed()) {
    const notes = step(tx, slots, slot, by);
    if (notes) return notes;
  }
  return undefined;
}

const woundsIn = ({ notes, other }: StuntScene): Ref[] =>
  notes.flatMap(({ kind, who, aspect }) => (kind === "consequence" && who === other ? aspect : []));

const ease: Act = (tx, row, scene) => {
  const person = personFor(tx, row, scene);
  return person && stepWorst(tx, person.ref, -1, ({ size }) => size <= row.amount);
};

const hit: Act = (tx, row, scene) => {
  const target = personFor(tx, row, scene);
  if (!target || needPerson(tx, target.ref).takenOut || !isGraded(tx.rules)) return undefined;
  emit(tx, "struck", { ...scene, target, shifts: row.amount });
  return [];
};

export const HARM_EFFECTS = {
  hit: {
    triggers: ["result", "roll", "use"],
    blanks: ["on", "amount"],
    places: ["target", "self"],
    initial: { on: "target" },
    act: hit,
  },
  worsen: {
    triggers: ["hit"],
    blanks: [],
    hit: "dealt",
    act: (tx, _, scene) => stepWorst(tx, scene.other, 1, ({ held }) => woundsIn(scene).includes(held?.ref ?? "")),
  },
  force: {
    triggers: ["hit"],
    blanks: ["amount"],
    hit: "dealt",
    forces: ({ amount }) => amount,
    act: (_tx, _row, scene) => (woundsIn(scene).length > 0 ? [] : undefined),
  },
  ease: {
    triggers: ["use", "result", "roll"],
    blanks: ["on", "amount"],
    places: ["self", "target"],
    initial: { amount: 4 },
    act: ease,
  },
} satisfies Record<string, StuntEffect>;
