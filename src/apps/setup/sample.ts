import { asReadFrom } from "../../data/languages.ts";
import { currentRules, rulesChosen, whyClosed } from "../../data/settings.ts";
import { createAll, creation } from "../../data/store.ts";
import { whyNotSaved } from "../../data/store/batch.ts";
import { whileConnected } from "../../data/store/connection.ts";
import { explain, notify, say } from "../../data/words.ts";
import { submit } from "../../documents/submit.ts";
import { DEFAULT_RULES, same } from "../../rules/index.ts";
import { offerRules } from "../house-rules/change-rules.ts";
import { presetOf } from "../house-rules/preset-names.ts";
import { showSheet } from "../input/controls.ts";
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
 * Adds whatever the world lacks of the sample game, and changes no document that it has. It offers the game's rules too,
 * and fits its people to the world's if the GM keeps those. Says whether the game is now there.
 */
export async function loadSample(): Promise<boolean> {
  const closed = whyClosed();
  const [adventure] = (await whileConnected(async () => game.packs.get(SAMPLE_PACK)?.getDocuments())) ?? [];
  if (closed || !(adventure instanceof Adventure)) {
    notify("warn", closed ? explain(closed) : say("Welcome.sampleFailed"));
    return false;
  }
  const { actors, journal } = asReadFrom(adventure.toObject(), { pack: SAMPLE_PACK });
  const steps = () => [...lacking("Actor", actors, game.actors), ...lacking("JournalEntry", journal, game.journal)];
  const people = actors.filter(({ _id, type }) => type !== "situation" && !game.actors.has(_id ?? ""));
  if (steps().length === 0) notify("info", say("Welcome.sampleThere"));
  else {
    const fits = () => same(currentRules(), DEFAULT_RULES);
    if (!fits() || !rulesChosen()) await offerRules(DEFAULT_RULES, say("Convert.sample"));
    const problem = whyNotSaved(await createAll(steps()), say("Welcome.sampleFailed"));
    if (problem) {
      notify("warn", problem);
      return false;
    }
    if (!fits()) {
      await submit({
        type: "person.complete",
        actors: people.map(({ _id }) => `Actor.${_id}`),
        preset: presetOf(DEFAULT_RULES),
      });
      notify("warn", say("Welcome.sampleRules"));
    }
  }
  ui.combat.activate();
  showSheet(game.journal.get(journal[0]?._id ?? ""));
  return true;
}
