import { settingDocuments } from "../data/store/setting.ts";

export const SCRATCH_PREFIX = "ffProbe";

/** The world's documents that a check has made. */
export function scratchDocuments(): { documentName: string; id: string }[] {
  const all: { documentName: string; id: string | null }[][] = [
    game.messages.contents,
    game.combats.contents,
    game.scenes.contents,
    game.actors.contents,
    game.journal.contents,
    game.tables.contents,
    game.playlists.contents,
    settingDocuments(),
  ];
  return all.flat().flatMap(({ documentName, id }) => (id?.startsWith(SCRATCH_PREFIX) ? { documentName, id } : []));
}
