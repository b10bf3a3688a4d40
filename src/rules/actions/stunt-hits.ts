import type { Say } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import { isUnseen, type Side, type StuntRow } from "../model/index.ts";
import { effectOf } from "../people/stunts/effect.ts";
import { standingRows } from "../people/stunts/standing-rows.ts";
import { fitsRoll, needRollCard, rollOf, usesAt } from "../rolls/index.ts";
import type { ActionResult } from "./result.ts";

// What stunts do to a hit on its way.

/** The rows that work on a hit from one of its ends, each with its name. */
function rowsOnHit(world: World, { on: { card, at }, actor, target }: ActionResult, end: "dealt" | "taken") {
  const [side, other] = end === "dealt" ? [actor, target] : [target, actor];
  const put = usesAt(card, side, at).map(({ row, entry }) => ({
    row,
    name: card.entries.find(({ id }) => id === entry)?.label ?? "",
  }));
  // All who read the card must come to the same size, so the rows of someone unseen count too, without their names.
  const truth = world.truth ?? world;
  const stored = isUnseen(side) || isUnseen(other) ? needRollCard(truth, card.ref) : card;
  const asStored = (seen: Side): Side => (stored !== card && stored.sides.find(({ id }) => id === seen.id)) || seen;
  const [own, theirs] = [asStored(side), asStored(other)];
  const standing = standingRows(truth, own.who, "shifts")
    .filter(({ row }) => fitsRoll(truth, row, own, rollOf(truth, stored, own), { other: theirs }))
    .map(({ row, stunt }) => ({ row, name: isUnseen(side) ? "" : stunt.name }));
  return [...standing, ...put].filter(({ row }) => effectOf(row)?.hit === end);
}

/** How the stunts of one end change the size of a hit. */
export const stuntSteps = (world: World, result: ActionResult, end: "dealt" | "taken") =>
  rowsOnHit(world, result, end).map(({ row, name }) => ({
    change: effectOf(row)?.shifts?.(row) ?? 0,
    label: (say: Say) => name || say("Stunt.group"),
  }));

const actorRows = ({ on, actor }: ActionResult): StuntRow[] => usesAt(on.card, actor, on.at).map(({ row }) => row);

/** The size of the consequence that a stunt makes a hit's target take. */
export const forcedBy = (result: ActionResult): number | undefined =>
  actorRows(result)
    .map((row) => effectOf(row)?.forces?.(row))
    .find(Boolean);

/** Whether a stunt of the actor's takes the place of their boost. */
export const spendsBoost = (result: ActionResult): boolean => actorRows(result).some(({ boost }) => boost);
