import { currentRules, saveRules, whyClosed } from "../../data/settings.ts";
import { createAll, creation } from "../../data/store.ts";
import { whileConnected } from "../../data/store/batch.ts";
import { explain, notify, say } from "../../data/words.ts";
import { DEFAULT_RULES } from "../../rules/index.ts";
import { showSheet } from "../common/controls.ts";
import { presetOf, sameRules } from "./preset-names.ts";
import { SAMPLE_PACK } from "./register.ts";

interface Holder {
  has: (id: string) => boolean;
  /** Creating a document under one of these ids would overwrite it. */
  invalidDocumentIds: ReadonlySet<string>;
}

function lacking(documentName: string, sources: { _id: string | null }[], world: Holder) {
  const data = sources.filter(({ _id }) => !world.has(_id ?? "") && !world.invalidDocumentIds.has(_id ?? ""));
  return data.length > 0 ? [creation(documentName, data)] : [];
}

/**
 * Adds whatever the world lacks of the sample game, and changes no document that it has. The game's rules come too,
 * unless the world has characters or house rules. Says whether the game is now there.
 */
export async function loadSample(): Promise<boolean> {
  const closed = whyClosed();
  const [adventure] = (await whileConnected(async () => game.packs.get(SAMPLE_PACK)?.getDocuments())) ?? [];
  if (closed || !(adventure instanceof Adventure)) {
    notify("warn", closed ? explain(closed) : say("Welcome.sampleFailed"));
    return false;
  }
  const { actors, journal } = adventure.toObject();
  const free = presetOf(currentRules()) && !game.actors.some((actor) => actor.isOfType("character"));
  const steps = [...lacking("Actor", actors, game.actors), ...lacking("JournalEntry", journal, game.journal)];
  if (steps.length === 0) notify("info", say("Welcome.sampleThere"));
  else if (!(await createAll(steps))) {
    notify("warn", say("Welcome.sampleFailed"));
    return false;
  }
  if (free) await whileConnected(async () => saveRules(DEFAULT_RULES));
  else if (!sameRules(currentRules(), DEFAULT_RULES)) notify("warn", say("Welcome.sampleRules"));
  ui.combat.activate();
  showSheet(game.journal.get(journal[0]?._id ?? ""));
  return true;
}
