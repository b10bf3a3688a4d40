import { parentOf, type Ref } from "../engine/refs.ts";
import type { Reason } from "../engine/refusal.ts";
import { childrenOf, type World } from "../engine/world.ts";
import { findPerson, type ItemBase } from "./person.ts";
import { handleOf, traitsOf } from "./trait.ts";

export const STUNT_EFFECTS = ["text", "bonus", "swap", "boxes"] as const;
export const STUNT_ACTIONS = ["", "overcome", "advantage", "attack", "defend"] as const;
export const STUNT_LIMITS = ["", "scene", "session"] as const;

/** Traits and tracks are named by their handles: a key in the rules, or an item's id. */
export interface Stunt extends ItemBase {
  type: "stunt";
  effect: (typeof STUNT_EFFECTS)[number];
  /** The trait that gets the bonus ("" for any), or that is swapped in. */
  trait: string;
  /** The action that it fits, or "" for any. */
  action: (typeof STUNT_ACTIONS)[number];
  /** The bonus, or the number of boxes. */
  amount: number;
  /** The trait that a swap replaces. */
  instead: string;
  /** The stress track that gets the boxes, or "" for the first. */
  track: string;
  /** The narrow case, in the player's words. */
  when: string;
  /** It can be used `uses` times in each of these, or with "" at will. */
  per: (typeof STUNT_LIMITS)[number];
  uses: number;
  used: number;
  /** Fate points for each use. */
  cost: number;
  /** How many stunts it counts as. */
  price: number;
}

export const stuntsOf = (world: World, actor: Ref): Stunt[] => childrenOf(world, actor, "stunt");

export const usesLeft = (stunt: Stunt): number => (stunt.per ? Math.max(0, stunt.uses - stunt.used) : Infinity);

function faultOf(world: World, stunt: Stunt): string | undefined {
  const { effect, trait, instead, track, amount } = stunt;
  const owner = findPerson(world, parentOf(stunt.ref));
  const lacks = (type: "trait" | "track", handle: string): boolean => {
    if (!owner || !handle) return false;
    const held = type === "trait" ? traitsOf(world, owner.ref) : childrenOf(world, owner.ref, type);
    return !held.some((item) => handleOf(item) === handle);
  };
  if (stunt.per && stunt.uses < 1 && effect !== "boxes") return "stuntUses";
  if ((effect === "bonus" || effect === "boxes") && amount < 1) return "stuntAmount";
  if (effect === "swap" && (!trait || !instead || trait === instead)) return "stuntSwap";
  if ((effect === "bonus" || effect === "swap") && lacks("trait", trait)) return "stuntTrait";
  if (effect === "swap" && lacks("trait", instead)) return "stuntTrait";
  return effect === "boxes" && lacks("track", track) ? "stuntTrack" : undefined;
}

/** Why a stunt is switched off, if its data makes no sense. */
export function stuntProblem(world: World, stunt: Stunt): Reason | undefined {
  const key = faultOf(world, stunt);
  return key ? { key, data: { name: stunt.name } } : undefined;
}
