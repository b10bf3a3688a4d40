import type { Listeners } from "../engine/index.ts";
import { kindOfCard } from "../model/index.ts";
import { EVERYONE, seenBy } from "./seen-by.ts";

/** Keeps each changed card's stored summary true, and free of secrets. */
export const summarising: Listeners = {
  commandDone(tx, { changes }) {
    const everyone = seenBy(tx, EVERYONE, tx.say);
    for (const { after } of changes) {
      if (!after || !("summary" in after)) continue;
      const kind = kindOfCard(after);
      tx.edit(after).summary = kind.titled ? kind.summary(after, tx.say, tx) : (everyone.read(after)?.summary ?? "");
    }
  },
};
