import * as v from "valibot";
import { faceFor, faceOfThing, isBundled } from "../data/pictures.ts";
import { isPictured } from "../data/store/guards.ts";
export interface Look {
  name?: string | null | undefined;
  img?: string | null | undefined;
}

/** What makes a token follow its actor's new name and picture. One that has its own keeps it. */
function tokenFollows(
  token: Pick<Look, "name"> & { texture: { src: string | null } },
  before: Look,
  { name, img }: Look,
): object {
  const src = token.texture.src ?? "";
  const borrowed = src === before.img || !isPictured(src) || (isBundled(src) && !isPictured(before.img ?? ""));
  return {
    ...(name && name !== before.name && token.name === before.name && { name }),
    ...(img && img !== before.img && borrowed && { texture: { src: img } }),
  };
}

const namesObstacle = v.object({ obstacle: v.object({ kind: v.string() }) });

const namesThing = v.object({ thing: v.pipe(v.string(), v.nonEmpty()) });

/** What an NPC needs on becoming a thing: there is one of it however many tokens it has, and it has no person's face. */
function thingLook(system: unknown, img: string, keeps: boolean): object {
  if (!v.is(namesThing, system)) return {};
  return {
    prototypeToken: { actorLink: true },
    ...(!(keeps && isPictured(img)) && { img: faceOfThing(system.thing) }),
  };
}

/** A token that has no picture of its own is placed with its actor's, or else with a face. */
export function giveFace(token: TokenDocument.Implementation): void {
  const actor = game.actors.get(token.actorId ?? "");
  const src = token.texture.src ?? "";
  if (!actor || (isPictured(src) && !isBundled(src))) return;
  const img = actor.img ?? "";
  if (isPictured(img) || !isPictured(src))
    token.updateSource({ texture: { src: isPictured(img) ? img : faceFor(actor.name) } });
}

/** Gives a new actor the picture that suits it, unless it comes with one. A command's people are `complete`. */
export function giveFirstLook(actor: Actor.Implementation, system: unknown, complete: boolean): void {
  const type: string = actor.type;
  actor.updateSource(thingLook(system, actor.img ?? "", true));
  if (isPictured(actor.img ?? "")) return;
  if (v.is(namesObstacle, system)) actor.updateSource({ img: faceOfThing(system.obstacle.kind) });
  else if ((type === "character" || type === "npc") && !complete)
    actor.updateSource({ img: faceFor(actor.name, new Set(game.actors.map(({ img }) => img ?? ""))) });
}

/** Adds to an update of an actor what follows from it for its picture and its future tokens. */
export function completeLook(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  if (actor.isToken) return;
  const img = actor.img ?? "";
  const add = (more: object): void => void foundry.utils.mergeObject(changed, more, { overwrite: false });
  if (!v.is(namesThing, actor.system)) add(thingLook(changed.system, img, !isBundled(img)));
  if (changed.name && changed.name !== actor.name && actor.prototypeToken.name === actor.name)
    add({ prototypeToken: { name: changed.name } });
}

/** Passes an actor's new name or picture on to its linked tokens. */
export function updateTokens(actor: Actor.Implementation, before: Look, changed: Look): void {
  if (actor.isToken || !(changed.name ?? changed.img)) return;
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
    const update = token.actorLink && token.actorId === actor.id ? tokenFollows(token, before, changed) : {};
    if (Object.keys(update).length > 0) void token.update(update);
  }
}
