import { parentOf } from "./base/index.ts";
import type { World } from "./engine/index.ts";
import type { Command } from "./install.ts";
import { allChoices, findPerson, handleOf } from "./model/index.ts";
import { effectOf, rowHas } from "./people/stunts/effect.ts";
import { type PlacedRow, placedRows, type Stunt, stuntProblem } from "./people/stunts/stunt.ts";
import { isCostly } from "./rolls/index.ts";

/** What a click on a row does: the check that it is for, or else one use of it. A defence waits for an attack. */
export function commandForRow(world: World, { stunt, index, row }: PlacedRow): Command | undefined {
  const person = findPerson(world, parentOf(stunt.ref));
  const effect = effectOf(row);
  if (!person || stuntProblem(world, stunt)) return undefined;
  const at = { stunt: stunt.ref, row: index };
  if (row.trigger === "use") return effect?.act || isCostly(row) ? { type: "stunt.use", ...at } : undefined;
  const handle = (rowHas(row, "instead") && row.instead) || row.trait;
  const [best] = allChoices(world, person)
    .filter(({ traits }) => traits.some((trait) => handleOf(trait) === handle))
    .toSorted((a, b) => b.total - a.total);
  const action = row.actions.find((each) => each !== "defend");
  if (row.trigger !== "roll" || !best || (row.actions.length > 0 && !action)) return undefined;
  // Where the check does not fit the row yet, its card offers the row as soon as it does.
  const fits = !row.target && !row.against && !effect?.put && (!effect?.swaps || effect.widens || handle !== row.trait);
  return { type: "check.start", actor: person.ref, traits: best.ids, ...(fits && at), ...(action && { action }) };
}

/** What a click on a whole stunt does. */
export const commandForStunt = (world: World, stunt: Stunt): Command | undefined =>
  placedRows(stunt)
    .map((placed) => commandForRow(world, placed))
    .find(Boolean);
