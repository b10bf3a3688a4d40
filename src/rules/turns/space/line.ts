import { refuse } from "../../base/index.ts";
import type { Tx, World } from "../../engine/index.ts";
import {
  type Band,
  BANDS,
  type Cost,
  editSpent,
  type Fight,
  type Fighter,
  isLenient,
  landing,
  type Member,
  needFighter,
  type Range,
  rangeAt,
  spentBy,
} from "../../model/index.ts";
import type { Rules } from "../../options/index.ts";
import { loseAim, spendAction } from "../acting.ts";
import { strideOf } from "./stride.ts";

/** Without a map everyone stands on a line: the PCs start at 0, and the others at the encounter's starting band. */
export function placeOf(world: World, { encounter }: Fight, { combatant, team }: Member): number {
  return combatant.place ?? (team === "pcs" ? 0 : landing(world.rules, encounter.apart));
}

export const mapDistance = (world: World, a: Member, b: Member): number | undefined =>
  world.distance(a.combatant.token, b.combatant.token);

/** Whether two members have a range at all. Once tokens share a map, the line says nothing about those on it. */
export function haveRange(world: World, { members }: Fight, a: Member, b: Member): boolean {
  const onMap = (own: Member): boolean =>
    !!own.combatant.token &&
    members.some((other) => other.id !== own.id && mapDistance(world, own, other) !== undefined);
  return mapDistance(world, a, b) !== undefined || !(onMap(a) || onMap(b));
}

export function metresBetween(world: World, fight: Fight, a: Member, b: Member): number {
  return mapDistance(world, a, b) ?? Math.abs(placeOf(world, fight, a) - placeOf(world, fight, b));
}

export const bandBetween = (world: World, fight: Fight, a: Member, b: Member): Range | "" =>
  haveRange(world, fight, a, b) ? rangeAt(world.rules, metresBetween(world, fight, a, b)) : "";

/** Where a move to `band` of `other` ends: on the mover's side, or from the same place toward their starting side. */
export function destinationOf(world: World, { fight, member }: Fighter, other: Member, band: Band): number {
  const theirs = placeOf(world, fight, other);
  const direction = Math.sign(placeOf(world, fight, member) - theirs) || (member.team === "pcs" ? -1 : 1);
  return theirs + direction * landing(world.rules, band);
}

/**
 * Charges a move by the whole distance walked this turn, so that small steps add up and a longer move absorbs a shorter
 * one.
 */
export function walk(tx: Tx, { fight, member }: Fighter, metres: number): void {
  if (!fight.running || metres === 0) return;
  const { ref, actor, name } = member.combatant;
  const walked = spentBy({ fight, member }).walked + metres;
  const cost = walkCost(tx.rules, walked, strideOf(tx, { fight, member }));
  if (!cost && !tx.user.gm && !isLenient(fight)) refuse("tooFar", { name });
  spendAction(tx, actor, { cost: cost ?? "major", what: "move" }, "move");
  loseAim(tx, actor);
  // A move that the GM makes out of turn is no part of anyone's turn.
  if (needFighter(tx, ref).fight.current?.id === member.id) editSpent(tx, ref).walked = walked;
}

/** What walking this far in one turn costs, or undefined if it cannot be done. Each step of `stride` past 1 brings it a band nearer. */
export function walkCost(rules: Rules, metres: number, stride = 1): Cost | undefined {
  const costs: Cost[] = ["incidental", "minor", "major"];
  const range = rangeAt(rules, metres);
  const band = range === "beyond" ? BANDS.length : BANDS.indexOf(range);
  return costs[band > 0 ? Math.max(1, band - stride + 1) : 0];
}
