import * as v from "valibot";
import { say } from "../../data/words.ts";
import {
  handleOf,
  itemRef,
  type Pc,
  rowFor,
  same,
  type Stunt,
  stuntRowInput,
  stuntsOf,
  traitsOf,
  type World,
} from "../../rules/index.ts";
import { BUILDER, readLocal, writeLocal } from "../state/local.ts";
import { editAt, editedStunt } from "../stunts/stunt-edit.ts";

// The stunt that a player is writing. It is view state until they take it.

export const OWN_NAME = `${BUILDER} stunt name`;
const OWN_ROWS = `${BUILDER} stunt rows`;

// Text is kept as it is typed, spaces and all.
const draftRow = v.object({ ...stuntRowInput.entries, text: v.string(), when: v.string() });
const storedRows = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(draftRow)), []);

/** It starts as the usual stunt: +2 with the character's best trait, in a narrow case. */
export function ownStunt(world: World, pc: Pc): Stunt {
  const [best] = traitsOf(world, pc.ref).toSorted((a, b) => b.rating - a.rating);
  const rows = v.parse(storedRows, readLocal(OWN_ROWS));
  const usual = rowFor("bonus", {
    trait: best ? handleOf(best) : "",
    actions: ["overcome"],
    when: say("Stunt.someCase"),
  });
  return {
    type: "stunt",
    ref: itemRef(pc.ref, "beingWritten0000"),
    name: readLocal(OWN_NAME),
    sort: 0,
    grantedBy: "",
    description: "",
    rows: rows.length > 0 ? rows : [usual],
    used: [],
    price: 1,
  };
}

export function editOwnStunt(world: World, pc: Pc, control: HTMLElement, raw: unknown): void {
  const { edit, value } = editAt(control, raw);
  const { rows } = editedStunt(ownStunt(world, pc), edit, value);
  writeLocal(OWN_ROWS, JSON.stringify(rows));
}

/** Starts afresh once the stunt has been taken. */
export function forgetTakenStunt(world: World, pc: Pc): void {
  const { name, rows } = ownStunt(world, pc);
  const sent = v.safeParse(v.array(stuntRowInput), rows).output;
  if (name && stuntsOf(world, pc.ref).some((stunt) => stunt.name === name.trim() && same(stunt.rows, sent)))
    for (const key of [OWN_NAME, OWN_ROWS]) writeLocal(key, "");
}
