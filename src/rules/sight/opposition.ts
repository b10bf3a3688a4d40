import type { Ref } from "../base/index.ts";
import type { Campaign, CountdownPlan, Npc, Sight, Situation } from "../model/index.ts";

/** What a player may know of an NPC's part as an obstacle or a big bad: nothing that is yet to come, and nobody unseen. */
export function veilOpposition({ hides }: Sight, { obstacle, bigBad }: Npc): Pick<Npc, "obstacle" | "bigBad"> {
  const known = (refs: Ref[]): Ref[] => refs.filter((ref) => !hides(ref));
  return {
    obstacle: obstacle && { ...obstacle, covers: known(obstacle.covers), heeded: "", ignored: "" },
    bigBad: bigBad && { ...bigBad, minions: known(bigBad.minions), parts: [], form: "", carries: false },
  };
}

/** The plans of the countdowns that are both shown and explained, without the triggers that name someone unseen. */
export function veilCountdowns({ hides }: Sight, { countdowns, hiddenTracks }: Situation | Campaign): CountdownPlan[] {
  return countdowns
    .filter(({ id, told }) => told && !hiddenTracks.includes(id))
    .map((plan) => ({ ...plan, triggers: plan.triggers.filter(({ who }) => !hides(who)) }));
}
