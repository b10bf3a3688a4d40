import { createAspect, type Holder } from "../aspects/aspect.ts";
import { effect, type Effect } from "../rolls/effect.ts";
import { idOf } from "../engine/refs.ts";
import { refuse, type Say } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import type { World } from "../engine/world.ts";
import type { Person } from "../people/person.ts";
import { boxesOf, consequenceIn, stressOf, tracksOf, type Box, type Track } from "./track.ts";

/** A hit on its way to someone. */
export interface Hit {
  shifts: number;
  /** Who gets the free invoke on each consequence. */
  by: Holder;
  /** Keys of the traits that dealt it. */
  traits: string[];
}

/** One way to take a hit. */
export interface Way {
  id: string;
  label: string;
  /** Whether it ends with the target out of the fight. */
  out: boolean;
}

interface Absorption {
  id: string;
  stress: { track: Track; boxes: Box[] } | undefined;
  slots: Track[];
}

const TAKEN_OUT = "takenOut";

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const stressIn = ({ stress }: Absorption): number => sum(stress?.boxes.map((box) => box.value) ?? []);
const slotsIn = ({ slots }: Absorption): number => sum(slots.map((slot) => slot.shifts));

/** Every way to absorb a hit that wastes no box or slot, cheapest first. */
function absorptions(world: World, person: Person, { shifts }: Hit): Absorption[] {
  const free = tracksOf(world, person.ref, "consequence").filter((slot) => !consequenceIn(world, slot));
  const slotSets = free
    .slice(0, 8)
    .reduce<Track[][]>((sets, slot) => sets.flatMap((set) => [set, [...set, slot]]), [[]]);
  const found = slotSets.flatMap((slots) => {
    const left = shifts - sum(slots.map((slot) => slot.shifts));
    const stresses = tracksOf(world, person.ref, "stress").flatMap((track) => {
      const options = stressOf(world).options(boxesOf(world, track).filter((box) => !box.marked));
      const boxes = options.find((option) => sum(option.map((box) => box.value)) >= left);
      return boxes ? [{ track, boxes }] : [];
    });
    return (left <= 0 ? [undefined] : stresses).map((stress) => {
      const parts = [...slots, ...(stress ? [stress.track] : [])].map((track) => idOf(track.ref));
      return { id: [...parts, ...(stress?.boxes.map((box) => box.index) ?? [])].join("-"), stress, slots };
    });
  });
  return found
    .filter((way) => way.slots.every((slot) => slotsIn(way) - slot.shifts < shifts))
    .toSorted((a, b) => slotsIn(a) - slotsIn(b) || stressIn(a) - stressIn(b));
}

function labelOf(way: Absorption, say: Say): string {
  const stress = way.stress && { count: stressIn(way), track: way.stress.track.name.toLocaleLowerCase() };
  if (stress && way.slots.length === 0) return say("Harm.markStress", stress);
  return [...way.slots.map((slot) => slot.name), ...(stress ? [say("Harm.stress", stress)] : [])].join(" + ");
}

/** The ways to take a hit, cheapest first. Being taken out is always the last. */
export function waysToTake(world: World, person: Person, hit: Hit, say: Say): Way[] {
  return [
    ...absorptions(world, person, hit).map((way) => ({ id: way.id, label: labelOf(way, say), out: false })),
    { id: TAKEN_OUT, label: say("Harm.beTakenOut"), out: true },
  ];
}

export function takeHit(tx: Tx, person: Person, hit: Hit, wayId: string): Effect[] {
  if (wayId === TAKEN_OUT) {
    tx.edit(person).takenOut = true;
    return [effect("takenOut", { who: person.ref })];
  }
  const way = absorptions(tx, person, hit).find(({ id }) => id === wayId) ?? refuse("changed");
  const effects = way.slots.map((slot) => {
    const name = tx.say("Harm.unnamed", { slot: slot.name });
    const { ref } = createAspect(tx, person.ref, {
      name,
      kind: "consequence",
      slot: idOf(slot.ref),
      invokes: [hit.by],
    });
    return effect("consequence", { who: person.ref, aspect: ref, text: name, unnamed: true });
  });
  if (!way.stress) return effects;
  tx.edit(way.stress.track).marked.push(...way.stress.boxes.map((box) => box.index));
  return [...effects, effect("stress", { who: person.ref, count: stressIn(way) })];
}
