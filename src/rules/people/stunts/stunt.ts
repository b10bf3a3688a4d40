import { CAMPAIGN, parentOf, type Reason, type Ref } from "../../base/index.ts";
import { childrenOf, find, type Tx, type World } from "../../engine/index.ts";
import { findPerson, handleOf, type ItemBase, type StuntRow, traitsOf } from "../../model/index.ts";
import { effectOf, hasCosts, placesFor, rowHas } from "./effect.ts";
import { type Named, namedBy } from "./handles.ts";

export interface Stunt extends ItemBase {
  type: "stunt";
  rows: StuntRow[];
  /** The index of a row for each use that it has had since its limit was last renewed. */
  used: number[];
  /** How many stunts it counts as. */
  price: number;
}

declare module "../../engine/entities.ts" {
  interface Entities {
    stunt: Stunt;
  }
}

/** A row in its stunt. */
export interface PlacedRow {
  stunt: Stunt;
  index: number;
  row: StuntRow;
}

export const stuntsOf = (world: World, actor: Ref): Stunt[] => childrenOf(world, actor, "stunt");

export const placedRows = (stunt: Stunt): PlacedRow[] => stunt.rows.map((row, index) => ({ stunt, index, row }));

export const usesLeft = ({ stunt, index, row }: PlacedRow): number =>
  row.per && hasCosts(row) ? Math.max(0, row.uses - stunt.used.filter((each) => each === index).length) : Infinity;

/** The tracks that someone's stunts can name: their own, and for a PC the party's. */
export const nameableTracks = (world: World, actor: Ref) => [
  ...childrenOf(world, actor, "track"),
  ...(find(world, actor, "character") ? childrenOf(world, CAMPAIGN, "track").filter(({ key }) => key) : []),
];

/** The traits and tracks that a stunt names and its owner lacks. */
export function lackedBy(world: World, stunt: Stunt): { type: Named; handle: string }[] {
  const owner = findPerson(world, parentOf(stunt.ref));
  if (!owner) return [];
  return (["trait", "track"] as const).flatMap((type) => {
    const named = new Set(stunt.rows.flatMap((row) => namedBy(row, type)));
    if (named.size === 0) return [];
    const held = type === "track" ? nameableTracks(world, owner.ref) : traitsOf(world, owner.ref);
    return [...named].flatMap((handle) => (held.some((item) => handleOf(item) === handle) ? [] : { type, handle }));
  });
}

function rowFault(row: StuntRow, rows: readonly StuntRow[]): string | undefined {
  const effect = effectOf(row);
  if (!effect) return row.effect.includes(".") ? "stuntModule" : "stuntEffect";
  if (!effect.triggers.includes(row.trigger)) return "stuntTrigger";
  if (rowHas(row, "on") && !placesFor(row).includes(row.on)) return "stuntTrigger";
  if (rowHas(row, "amount") && row.amount < (effect.range?.min ?? 1)) return "stuntAmount";
  if (rowHas(row, "uses") && row.uses < 1) return "stuntUses";
  if (effect.slot && rows.some((other) => other !== row && effectOf(other)?.slot)) return "stuntSlots";
  if (row.marked && row.marked === row.clear) return "stuntNever";
  return effect.fault?.(row);
}

/** Why a stunt is switched off, if its data makes no sense. */
export function stuntProblem(world: World, stunt: Stunt): Reason | undefined {
  const { name } = stunt;
  for (const row of stunt.rows) {
    const key = rowFault(row, stunt.rows);
    if (key) return { key, data: { name, ...(key === "stuntModule" && { module: row.effect.replace(/\..*/, "") }) } };
  }
  const [lacked] = lackedBy(world, stunt);
  return lacked && { key: lacked.type === "track" ? "stuntTrack" : "stuntTrait", data: { name } };
}

/** Gives someone back the uses of the rows with this limit. */
export function renewStunts(tx: Tx, actor: Ref, ended: StuntRow["per"]): void {
  for (const stunt of stuntsOf(tx, actor)) {
    if (stunt.rows.some(({ per }) => per === ended))
      tx.edit(stunt).used = stunt.used.filter((index) => stunt.rows[index]?.per !== ended);
  }
}
