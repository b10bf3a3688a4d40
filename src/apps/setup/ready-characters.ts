import { whileConnected } from "../../data/store/connection.ts";
import { isActor } from "../../data/store/guards.ts";

/** The characters of the pack, each with the preset that it was made for. */
let ready: { actor: Actor.Implementation; preset: unknown }[] | undefined;

export async function loadReadyCharacters(): Promise<void> {
  ready ??= (await whileConnected(async () => game.packs.get("fourfold.characters")?.getDocuments()))
    ?.filter(isActor)
    .map((actor) => ({ actor, preset: foundry.utils.getProperty(actor.flags, "fourfold.preset") }));
}

export const readyCharactersView = (current: string | undefined) =>
  (ready ?? []).flatMap(({ actor: { id, name, img }, preset }) =>
    current && preset === current ? { id, name, img } : [],
  );

/** Brings one into the world, unless it has someone of that name. Returns the world's. */
export async function addReadyCharacter(id: string): Promise<Actor.Implementation | undefined> {
  const actor = ready?.find((each) => each.actor.id === id)?.actor;
  return (
    actor &&
    (game.actors.getName(actor.name) ??
      Actor.implementation.create(game.actors.fromCompendium(actor, { clearFolder: true })))
  );
}
