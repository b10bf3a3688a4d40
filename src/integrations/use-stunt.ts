import * as v from "valibot";
import { store, toUser } from "../data/store.ts";
import type { Reference, Reply } from "../documents/api-types.ts";
import { startCheck } from "../documents/checks.ts";
import { reference } from "../documents/reference.ts";
import { decline, submit } from "../documents/submit.ts";
import { commandForStunt, controls, findPerson, parentOf, stuntProblem } from "../rules/index.ts";
import { show } from "./show.ts";

/** Does what a click on the stunt does. One that the rules have nothing to do for is sent to chat. */
export async function useStunt(wanted: Reference): Promise<Reply> {
  const ref = v.safeParse(reference, wanted);
  const world = store.read();
  const stunt = ref.success ? world.get(ref.output) : undefined;
  if (!stunt) return decline("gone");
  const owner = findPerson(world, parentOf(stunt.ref));
  if (stunt.type !== "stunt" || !owner) return decline("notStunt");
  if (!controls(world, toUser(game.user), owner.ref)) return decline("notAllowed");
  const problem = stuntProblem(world, stunt);
  if (problem) return decline(problem.key, problem.data);
  const command = commandForStunt(world, stunt);
  if (!command) return show(stunt.ref);
  return command.type === "check.start" ? startCheck(command) : submit(command);
}
