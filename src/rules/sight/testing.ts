import { chaptersOf } from "../model/index.ts";
import { historyFor } from "../play/history.ts";
import { previously, readChapter } from "../play/story/reading.ts";
import { say } from "../testing.ts";
import { aspectOwners } from "./in-play.ts";
import { seenBy } from "./seen-by.ts";

/** Everything that a player's views, ledger and hooks can reach. */
export function sightOf(world, user) {
  const seen = seenBy(world, user, say);
  const actors = aspectOwners(seen);
  const cards = [...world.entities.values()].filter((entity) => "summary" in entity).map(({ ref }) => ref);
  const entities = [...actors, ...seen.encounters()].flatMap((ref) => [seen.get(ref), ...seen.children(ref)]);
  return {
    entities: [...entities, ...cards.flatMap((ref) => seen.get(ref) ?? [])].map(({ sort: _, ...entity }) => entity),
    stored: cards.flatMap((ref) => (seen.get(ref) ? world.get(ref).summary : [])),
    open: seen.openCards(),
    ledger: historyFor(seen, 200),
    story: chaptersOf(seen).map((chapter) => [
      seen.children(chapter.ref),
      readChapter(seen, chapter),
      previously(seen, chapter.number),
    ]),
  };
}
