import type { Say } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import type { Action } from "../model/index.ts";
import { advantageChoices } from "./advantage.ts";
import { attackChoices } from "./attack.ts";
import { overcomeChoices } from "./overcome.ts";
import type { ActionResult, Choice } from "./result.ts";

type BasicAction = Exclude<Action, "block" | "sprint">;

/** The ways to take the outcome of one of Fate's own actions, the usual one first. */
export function basicChoices(world: World, action: BasicAction, result: ActionResult, say: Say): Choice[] {
  return { overcome: overcomeChoices, advantage: advantageChoices, attack: attackChoices }[action](world, result, say);
}
