import { whileConnected } from "../data/store/connection.ts";
import { entityOf, refOf } from "../data/store/entity.ts";
import { isActor } from "../data/store/guards.ts";
import { documentAt } from "../data/store/lookup.ts";
import type { Ref } from "../rules/index.ts";
import { submit } from "./submit.ts";

/** Actors whose status this tab is changing. */
const changing = new Set<Ref>();

const isMarked = (actor: Actor.Implementation): boolean => actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);

function isOut(actor: Actor.Implementation): boolean | undefined {
  const entity = entityOf(actor);
  return entity && "takenOut" in entity ? entity.takenOut : undefined;
}

async function mirror(actor: Actor.Implementation): Promise<void> {
  const [ref, active] = [refOf(actor), isOut(actor)];
  if (active === undefined || active === isMarked(actor) || changing.has(ref) || !documentAt(ref)) return;
  changing.add(ref);
  const toggle = async () => actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
  // Foundry has shown the error of a write that fails, as when the token has just been deleted.
  await whileConnected(toggle).catch(() => {});
  changing.delete(ref);
  if (isOut(actor) !== active) await mirror(actor);
}

/** Setting Foundry's status by hand takes someone out, and clearing it brings them back. */
async function follow({ parent }: ActiveEffect.Implementation): Promise<void> {
  if (!isActor(parent) || changing.has(refOf(parent)) || isOut(parent) !== !isMarked(parent)) return;
  await submit({ type: "harm.takenOut", actor: refOf(parent), takenOut: isMarked(parent) });
  await mirror(parent);
}

/** Keeps Foundry's defeated status, and so the overlay on a token, on those who are taken out. */
export function registerDefeatedOverlay(): void {
  Hooks.on("updateActor", (actor, changed, _, userId) => {
    if (userId === game.userId && foundry.utils.hasProperty(changed, "system.takenOut"))
      setTimeout(() => void mirror(actor));
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect.Implementation, _: unknown, userId: string) => {
      if (userId === game.userId && effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) void follow(effect);
    });
}

/** Catches up on the active scene, where a tab closed between a command and its overlay. */
export async function showWhoIsOut(): Promise<void> {
  if (!game.user.isActiveGM) return;
  for (const { actor } of game.scenes.active?.tokens ?? []) if (actor && isOut(actor)) await mirror(actor);
}
