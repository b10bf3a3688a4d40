import { documentAt, refOf } from "../data/store.ts";
import type { Ref } from "../rules/index.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "fourfold.targetsChanged": () => void;
    }
  }
}

/** Actors picked in the tracker, which works without tokens. */
const picked = new Set<Ref>();

const targetedTokens = (): Ref[] => [...game.user.targets].flatMap(({ actor }) => (actor ? refOf(actor) : []));

/** The actors that this user is aiming at, in the tracker or on the map. */
export function currentTargets(): Ref[] {
  return [...new Set([...picked, ...targetedTokens()])].filter((ref) => documentAt(ref));
}

/** Picks an actor, or unpicks one. Unless `add` is set, a pick replaces the others. */
export function toggleTarget(actor: Ref, add = false): void {
  const was = currentTargets().includes(actor);
  release((ref) => (add ? ref === actor : true));
  if (!was) picked.add(actor);
  Hooks.callAll("fourfold.targetsChanged");
}

/** A pick in the tracker lasts for one check, so that the next roll is not an attack by surprise. */
export function clearPicks(): void {
  picked.clear();
  Hooks.callAll("fourfold.targetsChanged");
}

function release(matches: (actor: Ref) => boolean): void {
  for (const ref of picked) if (matches(ref)) picked.delete(ref);
  for (const token of game.user.targets) {
    if (token.actor && matches(refOf(token.actor))) token.setTarget(false, { releaseOthers: false });
  }
}
