import { ASPECT_BONUS, type Ref, refuse } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import { type BigBad, kindOfCard, type RollCard, type Side } from "../model/index.ts";
import { bigBadOf, pcsAgainst } from "../people/opposition/big-bad.ts";

/** The big bads that a side rolls against. One who faces a single PC has no guard against invokes. */
function guardsAgainst(world: World, card: RollCard, side: Side): BigBad[] {
  return (kindOfCard(card).opponentsOf?.(card, side) ?? []).flatMap((ref) => {
    const bigBad = bigBadOf(world, ref);
    return bigBad && pcsAgainst(world, ref) >= 2 ? bigBad : [];
  });
}

/** What an invoke that is usually worth `usual` adds, by or against a big bad. At 0 it can only be a reroll. */
export function soloWorth(world: World, card: RollCard, side: Side, free: boolean, usual = ASPECT_BONUS): number {
  const guards = guardsAgainst(world, card, side).map(({ guard }) => guard);
  if (guards.includes("reroll") && world.rules.reroll) return 0;
  if (guards.some(Boolean)) return 1;
  return !free && bigBadOf(world, side.who)?.invokes ? Math.max(usual, pcsAgainst(world, side.who)) : usual;
}

/** Refuses an invoke that a big bad's solo bonus bars. */
export function allowSoloInvoke(
  world: World,
  card: RollCard,
  side: Side,
  { aspect, free, reroll }: { aspect: Ref; free: boolean; reroll: boolean },
): void {
  if (!reroll && soloWorth(world, card, side, free) === 0) refuse("onlyReroll");
  const stacks =
    free && card.entries.some((entry) => entry.side === side.id && entry.source === aspect && entry.cost === "free");
  if (stacks && guardsAgainst(world, card, side).some(({ unstacked }) => unstacked)) refuse("noStacking");
}
