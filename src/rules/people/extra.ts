import { idOf, parentOf, type Ref, refuse } from "../base/index.ts";
import { childrenOf, isType, itemsWith, type World } from "../engine/index.ts";
import type { Band, Item, ItemBase, Weapon } from "../model/index.ts";

/** An item that waits inside an extra until the extra joins a character. */
export interface Grant {
  id: string;
  type: (typeof GRANT_TYPES)[number];
  name: string;
  /** The item's stored data, as JSON. */
  data: string;
}

export const GRANT_TYPES = ["aspect", "trait", "stunt", "track"] as const;

/** Gear, a power, an ally: anything that a character has besides aspects, traits and stunts. */
export interface Extra extends ItemBase {
  type: "extra";
  /** Whether it is a thing that can be held, dropped and handed over. */
  gear: boolean;
  inHand: boolean;
  /** Its weapon rating, or null if it is no weapon. */
  weapon: number | null;
  armour: number;
  /** What it is rolled at, or null. */
  rating: number | null;
  /** The farthest band that it reaches, or "" for any. */
  reach: Band | "";
  /** Attacks between reloads; 0 for no limit. */
  shots: number;
  fired: number;
  /** The refresh that it costs. */
  price: number;
  /** Empty on an actor, where what it grants are items of their own, marked `grantedBy`. */
  grants: Grant[];
}

declare module "../engine/entities.ts" {
  interface Entities {
    extra: Extra;
  }
}

export const extrasOf = (world: World, actor: Ref): Extra[] => childrenOf(world, actor, "extra");

/** The items that an extra on an actor has granted. */
export function grantedItems(world: World, { ref }: { ref: Ref }): Item[] {
  return world
    .children(parentOf(ref))
    .filter((item) => isType(item, ...GRANT_TYPES))
    .filter(({ grantedBy }) => grantedBy === idOf(ref));
}

const isEmpty = (extra: Extra): boolean => extra.shots > 0 && extra.fired >= extra.shots;

/** The weapons that someone could attack with now, best first. */
export function readyWeapons(world: World, actor: Ref): Extra[] {
  const weapons = extrasOf(world, actor).filter(({ weapon }) => weapon !== null);
  world.relyOn?.(actor, itemsWith("weapon"));
  for (const { ref } of weapons) world.relyOn?.(ref);
  return weapons
    .filter((extra) => (extra.inHand || !extra.gear) && !isEmpty(extra))
    .toSorted((a, b) => (b.weapon ?? 0) - (a.weapon ?? 0));
}

export const weaponOf = ({ ref, name, weapon, reach }: Extra): Weapon => ({ ref, name, rating: weapon ?? 0, reach });

/** The weapon that someone picks for an attack, or null for none. */
export const needWeapon = (world: World, actor: Ref, weapon: Ref): Weapon | null =>
  weapon ? weaponOf(readyWeapons(world, actor).find(({ ref }) => ref === weapon) ?? refuse("notInHand")) : null;

/** A plain piece of gear. */
export const newExtra = (ref: Ref, name: string): Extra => ({
  type: "extra",
  ref,
  name,
  sort: 0,
  grantedBy: "",
  description: "",
  gear: true,
  inHand: false,
  weapon: null,
  armour: 0,
  rating: null,
  reach: "",
  shots: 0,
  fired: 0,
  price: 0,
  grants: [],
});
