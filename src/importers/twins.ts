import type { ImportedCharacter } from "./character.ts";
import { fold, idFrom } from "./values.ts";
import type { ImportedActor, ImportedWorld } from "./world.ts";

// An actor that was exported without its id can be told from a whole world's only by its name.

type Sheet = Pick<ImportedCharacter, "source" | "name">;

/** A second origin, which an actor from a world, or from a file with no id, is marked with. It outlasts a new name. */
export const aliasOf = (from: "world" | "file", { source, name }: Sheet): string =>
  idFrom(from, source, fold(name) || name);

const isPerson = ({ role }: ImportedActor): boolean => role === "character" || role === "npc";

export const aliasInWorld = (actor: ImportedActor): string | undefined =>
  isPerson(actor) ? aliasOf("world", actor.character) : undefined;

/** Whether a character's own file repeats an earlier import, or an actor of the world that is `coming` with it. */
export function isRepeat(
  character: ImportedWorld["characters"][number],
  arrived: ReadonlyMap<string, string>,
  coming: readonly ImportedActor[] = [],
): boolean {
  const alias = character.anonymous ? aliasOf("world", character) : "";
  return (
    arrived.has(character.id) ||
    arrived.has(alias) ||
    coming.some((actor) => actor.id === character.id || aliasInWorld(actor) === alias)
  );
}

/** Adds to what has arrived a world's actors that came earlier as files with no id. Of two with one name, neither is taken for it. */
export function withTwins(arrived: ReadonlyMap<string, string>, actors: readonly ImportedActor[]): Map<string, string> {
  const only = new Map<string, string>();
  for (const { id, character } of actors.filter(isPerson)) {
    const alias = aliasOf("file", character);
    only.set(alias, only.has(alias) ? "" : id);
  }
  const twins = [...only].flatMap(([alias, id]) => {
    const here = id && arrived.get(alias);
    return here ? [[id, here] as const] : [];
  });
  return new Map([...twins, ...arrived]);
}
