import type { World } from "../../engine/index.ts";
import { editSpent, type Fighter, fighterOf, spentBy, type StuntRow } from "../../model/index.ts";
import { effectOf, type StuntEffect } from "../../people/stunts/effect.ts";
import { standingRows } from "../../people/stunts/standing-rows.ts";
import { bordersOf, routesFrom } from "./zones.ts";

/** How many zones or bands someone's move goes for the price of one, without a roll. */
export function strideOf(world: World, fighter: Fighter): number {
  const standing = standingRows(world, fighter.member.person.ref, "stride");
  return Math.max(1, spentBy(fighter).stride, ...standing.map(({ row }) => effectOf(row)?.stride?.(row) ?? 0));
}

/** Whether someone's move gets from one zone to another without a roll: within their stride, and over no rated border. */
export function isInStride(world: World, fighter: Fighter, from: string, to: string): boolean {
  const open = bordersOf(world).filter(({ rating }) => rating === 0);
  return (routesFrom(open, from).get(to)?.length ?? Infinity) <= strideOf(world, fighter);
}

const striding = (stride: (row: StuntRow) => number): Pick<StuntEffect, "stride" | "act"> => ({
  stride,
  act(tx, row, { owner }) {
    const fighter = fighterOf(tx, owner.ref);
    if (!fighter || strideOf(tx, fighter) >= stride(row)) return undefined;
    editSpent(tx, fighter.member.combatant.ref).stride = stride(row);
    return [];
  },
});

const ANY_DISTANCE = 99;

/** The effects on how far a move goes. A use lasts for the round. */
export const MOVE_EFFECTS = {
  move: { triggers: ["always", "use"], blanks: ["amount"], range: { min: 2 }, ...striding(({ amount }) => amount) },
  dash: { triggers: ["use", "always"], blanks: [], ...striding(() => ANY_DISTANCE) },
} satisfies Record<string, StuntEffect>;
