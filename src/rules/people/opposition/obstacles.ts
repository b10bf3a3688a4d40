import { attempt, type Ref, refuse } from "../../base/index.ts";
import { remembered, type World } from "../../engine/index.ts";
import { needPerson, type Npc, obstacleOf, type Person, type Weapon } from "../../model/index.ts";
import { castOf, guiseOf, isHidden, relyOnCast } from "../../sight/index.ts";
import { type Extra, needWeapon, readyWeapons, weaponOf } from "../extra.ts";
import { bigBadOf } from "./big-bad.ts";

/** Halves round down, to no less than 1. */
const half = (value: number): number => Math.max(1, Math.floor(value / 2));

/** The extra that holds an obstacle's Weapon rating, if it has one. */
export const weaponOfObstacle = (world: World, ref: Ref): Extra | undefined =>
  readyWeapons(world, ref).find(({ weapon }) => weapon);

const blocksIn = remembered(["campaign", "situation", "encounter", "combatant", "npc"], (world) =>
  castOf(world).filter((each): each is Npc => each.type === "npc" && each.obstacle?.kind === "block"),
);

/** The blocks that stand in the scene for all to see. A hidden one is no cover, and nobody can be forced into it. */
export function standingBlocks(world: World): Npc[] {
  return blocksIn(world).filter((block) => {
    relyOnCast(world);
    world.relyOn?.(block.ref, "obstacle", "rating", "takenOut");
    return !block.takenOut && !isHidden(world, block.ref);
  });
}

const sheltersOf = (world: World, actor: Ref): Npc[] =>
  standingBlocks(world).filter(({ obstacle }) => obstacle?.covers.includes(actor));

/** The Armor rating that a block gives as cover. */
export const coverRating = ({ rules }: World, block: Npc): number => half(block.rating - rules.ladder.zero);

export const coverOf = (world: World, actor: Ref): number =>
  Math.max(0, ...sheltersOf(world, actor).map((block) => coverRating(world, block)));

/** The harmful blocks, each as the weapon of an attack that forces someone into it. */
export const blockWeapons = (world: World): Weapon[] =>
  standingBlocks(world).flatMap(({ ref, name }) => {
    const extra = weaponOfObstacle(world, ref);
    return extra ? { ...weaponOf(extra), name, rating: half(extra.weapon ?? 0) } : [];
  });

/** The weapon that someone picks for an attack: one of their own, or a block. */
export const pickWeapon = (world: World, actor: Ref, weapon: Ref): Weapon | null =>
  blockWeapons(world).find(({ ref }) => ref === weapon) ?? needWeapon(world, actor, weapon);

/** Refuses an action that cannot be aimed at this person. */
export function allowTarget(world: World, action: string, person: Person): void {
  const obstacle = obstacleOf(person);
  const { name } = guiseOf(world, person);
  if (obstacle) world.relyOn?.(person.ref, "obstacle");
  if (obstacle && !obstacle.opposes) refuse("unopposed", { name });
  if ((action === "attack" || action === "advantage") && bigBadOf(world, person.ref)?.immune)
    refuse("immune", { name });
  if (action !== "attack") return;
  if (obstacle) refuse("obstacleAttacked", { name });
  if (sheltersOf(world, person.ref).some((block) => block.obstacle?.solid)) refuse("inCover", { name });
}

export const canBeAttacked = (world: World, person: Person): boolean =>
  !attempt(() => allowTarget(world, "attack", person));

/** Refuses an obstacle what only a character can do. */
export function needCharacter(world: World, ref: Ref): Person {
  const person = needPerson(world, ref);
  return obstacleOf(person) ? refuse("noSuchAction") : person;
}
