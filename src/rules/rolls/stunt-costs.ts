import { CAMPAIGN, parentOf, type Ref, refuse } from "../base/index.ts";
import { find, type Tx, type World } from "../engine/index.ts";
import { type Entry, findPerson, type RollCard, type StuntRow, type StuntUse } from "../model/index.ts";
import { payFromPool, payWithBoxes, repayTrack } from "../people/harm/track-costs.ts";
import { hasCosts } from "../people/stunts/effect.ts";
import { unmetTrack } from "../people/stunts/standing-rows.ts";
import { type PlacedRow, stuntProblem, usesLeft } from "../people/stunts/stunt.ts";
import { movePoints, payerFor } from "../points/index.ts";

/** Refuses a row that is switched off, or whose owner's tracks are not as it asks. */
export function needWorking(world: World, placed: PlacedRow): void {
  const problem = stuntProblem(world, placed.stunt) ?? unmetTrack(world, placed);
  if (problem) refuse(problem.key, problem.data);
}

/** Whether using a row uses anything up. */
export const isCostly = (row: StuntRow): boolean => hasCosts(row) && (!!row.per || row.cost > 0 || !!row.marks);

/** Pays for one use of a row, and returns the purse that gave fate points, or "". A boost is given up only when the outcome is taken. */
export function payForRow(tx: Tx, placed: PlacedRow, card?: RollCard): Ref {
  const { stunt, index, row } = placed;
  if (!hasCosts(row)) return "";
  if (usesLeft(placed) === 0) refuse(`stuntSpent.${row.per}`, { name: stunt.name });
  if (row.per) tx.edit(stunt).used.push(index);
  const owner = parentOf(stunt.ref);
  if (row.marks) payWithBoxes(tx, owner, row.marks, row.boxes);
  if (row.pool && row.cost > 0) payFromPool(tx, owner, row.pool, row.cost);
  const purse = row.cost > 0 && !row.pool ? payerFor(tx, findPerson(tx, owner)) : "";
  const cause = { cause: "stunt", detail: stunt.name, source: stunt.ref, secret: purse === CAMPAIGN };
  if (purse) movePoints(tx, purse, -row.cost, { ...cause, ...(card && { card }) });
  return purse;
}

/** Gives back what was paid for a stunt's entry. */
export function refundRow(tx: Tx, card: RollCard, entry: Entry, use: StuntUse | undefined): void {
  const stunt = find(tx, entry.source, "stunt");
  const spent = stunt?.used.lastIndexOf(use?.index ?? 0) ?? -1;
  if (stunt && spent >= 0) tx.edit(stunt).used.splice(spent, 1);
  if (use && hasCosts(use.row)) {
    const { marks, boxes, pool, cost } = use.row;
    if (marks) repayTrack(tx, parentOf(entry.source), marks, boxes);
    if (pool && cost > 0) repayTrack(tx, parentOf(entry.source), pool, cost);
  }
  const cause = { cause: "stuntBack", detail: entry.label, source: entry.source, card };
  if (tx.get(entry.payer)) movePoints(tx, entry.payer, entry.paid, { ...cause, secret: entry.payer === CAMPAIGN });
}
