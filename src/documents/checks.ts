import type { CommandOf } from "../rules/index.ts";
import { currentMode, submit, type Answer } from "./submit.ts";
import { clearPicks, currentTargets } from "./targets.ts";

export type CheckOptions = Omit<CommandOf<"check.start">, "type">;

/** Starts a check against the user's targets, in their message mode, unless the options say otherwise. */
export async function startCheck(options: CheckOptions | Record<string, unknown>): Promise<Answer> {
  const opponents = currentTargets().filter((target) => target !== options.actor);
  const answer = await submit({ type: "check.start", opponents, mode: currentMode(), ...options });
  if (answer.ok) clearPicks();
  return answer;
}
