import { type Ref, refuse } from "../base/index.ts";
import type { Rules } from "../options/index.ts";
import type { Entity, EntityOf, EntityType } from "./entities.ts";
import type { LogRecord } from "./record.ts";

export interface User {
  id: string;
  name: string;
  gm: boolean;
  /** The character that this user plays, or "". */
  character: Ref;
}

/** The world's rules as an entity, at `RULEBOOK`. */
interface Rulebook {
  type: "rulebook";
  ref: Ref;
  rules: Rules;
  /** False while the default rules only stand in. */
  chosen: boolean;
}

declare module "./entities.ts" {
  interface Entities {
    rulebook: Rulebook;
  }
}

/** What the rules can read. It is read lazily, so a command costs what it touches. */
export interface World {
  readonly rules: Rules;
  get(ref: Ref): Entity | undefined;
  /** An actor's items in display order, or an encounter's combatants. */
  children(ref: Ref): readonly Entity[];
  owns(user: User, ref: Ref): boolean;
  users(): readonly User[];
  /** The player characters. */
  party(): readonly Ref[];
  /** The NPCs that a player owns. */
  playersNpcs(): readonly Ref[];
  /** Cards that wait for someone and are not parked, oldest first. Given `types`, it may leave out all others. */
  openCards(...types: string[]): readonly Ref[];
  /** The active encounter comes first. */
  encounters(): readonly Ref[];
  /** The encounter that the table is playing or setting up, or "". */
  activeEncounter(): Ref;
  /** The log, newest first. */
  log(): readonly LogRecord[];
  /** Metres between two tokens on one map (0 if they touch), or undefined if they share none. */
  distance(token: Ref, other: Ref): number | undefined;
  /** The tokens that stand for an actor on the map in play. */
  tokens(actor: Ref): readonly Ref[];
  /** The map Regions that a token stands in. */
  regions(token: Ref): readonly Ref[];
  /** The nearest free place for a token in a Region of its own map. */
  spotIn(token: Ref, region: Ref): { x: number; y: number; elevation: number } | undefined;
  /** Notes that the running command builds on an entity, or on some of its fields, so that undo keeps the two together. */
  relyOn?(ref: Ref, ...fields: string[]): void;
  /** A world that never changes, and in which the entities of these types are as here. Left out, they are all but the cards. */
  still?(types?: readonly EntityType[]): World | undefined;
  /** For a projection, the world that it is of. */
  readonly truth?: World;
}

/**
 * Works something out once for each world that never changes, and for the commands that have yet to change any entity of
 * the types that it `reads`. It must read no card, and whoever asks must declare what they rely on.
 */
export function remembered<T extends object>(
  reads: readonly EntityType[],
  compute: (world: World) => T,
): (world: World) => T {
  const results = new WeakMap<World, T>();
  return (world) => {
    const still = world.still?.(reads);
    if (!still) return compute(world);
    let result = results.get(still);
    if (!result) results.set(still, (result = compute(still)));
    return result;
  };
}

export function isType<T extends EntityType>(entity: Entity | undefined, ...types: T[]): entity is EntityOf<T> {
  const known: readonly unknown[] = types;
  return known.includes(entity?.type);
}

export function find<T extends EntityType>(world: World, ref: Ref, ...types: T[]): EntityOf<T> | undefined {
  const entity = ref ? world.get(ref) : undefined;
  return isType(entity, ...types) ? entity : undefined;
}

/** Like `find`, but refuses the command when the entity is gone, and relies on it. */
export function need<T extends EntityType>(world: World, ref: Ref, ...types: T[]): EntityOf<T> {
  world.relyOn?.(ref);
  return find(world, ref, ...types) ?? refuse("gone");
}

export function childrenOf<T extends EntityType>(world: World, ref: Ref, type: T): EntityOf<T>[] {
  return world.children(ref).filter((entity): entity is EntityOf<T> => entity.type === type);
}

/** Whether the user acts for this actor. The GM acts for everyone. */
export const controls = (world: World, user: User, ref: Ref): boolean => user.gm || (!!ref && world.owns(user, ref));
