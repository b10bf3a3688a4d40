import { parentOf, type Reason, type Ref, type Say, sum, Table, type Words } from "../../base/index.ts";
import { childrenOf, type World } from "../../engine/index.ts";
import { findPerson, handleOf, type ItemBase, traitsOf } from "../../model/index.ts";

export const STUNT_ACTIONS = ["", "overcome", "advantage", "attack", "defend"] as const;
export const STUNT_LIMITS = ["", "scene", "session"] as const;

/** One thing that a stunt does, with its conditions. Traits and tracks are named by their handles: a key in the rules, or an item's id. */
interface StuntRow {
  /** A key of `stuntEffects`. With an unknown one, the stunt is switched off. */
  effect: string;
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
}

export interface Stunt extends ItemBase, StuntRow {
  type: "stunt";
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

declare module "../../engine/entities.ts" {
  interface Entities {
    stunt: Stunt;
  }
}

/** A side's roll, as a stunt sees it. */
export interface StuntRoll {
  /** Whether this trait is rolled, after swaps. */
  uses: (handle: string) => boolean;
  rating: (handle: string) => number;
}

/** A field of a row that the sheet draws. `label` and `blank` are keys under `FOURFOLD.Field`. */
export interface StuntField {
  name: Exclude<keyof StuntRow, "effect">;
  label?: string;
  /** What an empty trait or track means. */
  blank?: string;
  max?: number;
}

export interface StuntEffect {
  /** When it works: all the time and at no cost, on its owner's open roll, or on a click apart from any roll. */
  trigger: "always" | "roll" | "use";
  fields: StuntField[];
  /** The key of the refusal, if the row makes no sense. */
  fault?: (row: StuntRow) => string | undefined;
  /** What it does, given its fields as words. */
  describe?: (row: StuntRow, words: Words, say: Say) => string;
  /** What it adds to a roll, or undefined if it does not fit. */
  gain?: (row: StuntRow, roll: StuntRoll) => number | undefined;
  /** The trait that it takes out of a roll, and the one that it puts in. */
  swaps?: (row: StuntRow) => { from: string; to: string };
  /** The boxes that it adds to a track. */
  boxes?: (row: StuntRow, track: { handle: string; first: boolean }) => number;
  /** The trait that a click on the stunt rolls. */
  startsWith?: (row: StuntRow) => string;
}

export const stuntEffects = new Table<StuntEffect>();

export const effectOf = ({ effect }: StuntRow): StuntEffect | undefined => stuntEffects.get(effect);

export const stuntsOf = (world: World, actor: Ref): Stunt[] => childrenOf(world, actor, "stunt");

export const usesLeft = (stunt: Stunt): number => (stunt.per ? Math.max(0, stunt.uses - stunt.used) : Infinity);

/** The traits and the track that a stunt names and its owner lacks, each with the field that names it. */
export function lackedBy(world: World, stunt: Stunt): { field: "trait" | "instead" | "track"; handle: string }[] {
  const owner = findPerson(world, parentOf(stunt.ref));
  if (!owner) return [];
  return (effectOf(stunt)?.fields ?? []).flatMap(({ name: field }) => {
    if (field !== "trait" && field !== "instead" && field !== "track") return [];
    const handle = stunt[field];
    const held = field === "track" ? childrenOf(world, owner.ref, "track") : traitsOf(world, owner.ref);
    return !handle || held.some((item) => handleOf(item) === handle) ? [] : [{ field, handle }];
  });
}

function faultOf(world: World, stunt: Stunt): string | undefined {
  const effect = effectOf(stunt);
  if (!effect) return "stuntEffect";
  if (stunt.per && stunt.uses < 1 && effect.trigger !== "always") return "stuntUses";
  const [lacked] = lackedBy(world, stunt);
  return effect.fault?.(stunt) ?? (lacked && (lacked.field === "track" ? "stuntTrack" : "stuntTrait"));
}

/** Why a stunt is switched off, if its data makes no sense. */
export function stuntProblem(world: World, stunt: Stunt): Reason | undefined {
  const key = faultOf(world, stunt);
  return key ? { key, data: { name: stunt.name } } : undefined;
}

export const boxesFromStunts = (world: World, actor: Ref, track: { handle: string; first: boolean }): number =>
  sum(
    stuntsOf(world, actor).map((stunt) => {
      const boxes = effectOf(stunt)?.boxes?.(stunt, track) ?? 0;
      return boxes && !stuntProblem(world, stunt) ? boxes : 0;
    }),
  );
