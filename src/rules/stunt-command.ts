import { parentOf } from "./base/index.ts";
import type { World } from "./engine/index.ts";
import type { Command } from "./install.ts";
import { allChoices, findPerson, handleOf } from "./model/index.ts";
import { effectOf, type Stunt, stuntProblem } from "./people/stunts/stunt.ts";

/** What a click on a stunt does: the check that it is for, or else one use of it. A defence waits for an attack. */
export function commandForStunt(world: World, stunt: Stunt): Command | undefined {
  const { ref, action, per, cost } = stunt;
  const effect = effectOf(stunt);
  const person = findPerson(world, parentOf(ref));
  if (!person || stuntProblem(world, stunt)) return undefined;
  if (effect?.trigger === "use") return per || cost > 0 ? { type: "stunt.use", stunt: ref } : undefined;
  const handle = effect?.startsWith?.(stunt);
  const [best] = allChoices(world, person)
    .filter(({ traits }) => traits.some((trait) => handleOf(trait) === handle))
    .toSorted((a, b) => b.total - a.total);
  if (!best || action === "defend") return undefined;
  return { type: "check.start", actor: person.ref, traits: best.ids, stunt: ref, ...(action && { action }) };
}
