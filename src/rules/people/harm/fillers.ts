import type { Ref } from "../../base/index.ts";
import { find, type World } from "../../engine/index.ts";
import { FILLER } from "../../model/index.ts";
import { mobsOf, stressOf } from "../../options/index.ts";

export const isFiller = (world: World, actor: Ref): boolean => find(world, actor, "npc")?.role === FILLER;

/** How someone's stress works. A filler's boxes are worth one each, whatever everyone else's are. */
export const stressFor = (world: World, actor: Ref) =>
  stressOf(isFiller(world, actor) ? { stress: "onePoint" } : world.rules);

/** How someone's mob works. Fillers always fall one by one. */
export const mobsFor = (world: World, actor: Ref) =>
  mobsOf(isFiller(world, actor) ? { mobs: "teamwork" } : world.rules);
