import type { Store } from "../referee/ports.ts";
import { commit, disown, writeChanges } from "./store/commit.ts";
import { storedIntent } from "./store/intent-setting.ts";
import { Snapshot } from "./store/snapshot.ts";
import { withoutGm } from "./store/without-gm.ts";
import { say } from "./words.ts";

export { createAll, creation, revision, sendBatch, whyNotSaved } from "./store/batch.ts";
export { explainReload, whileConnected } from "./store/connection.ts";
export { cardEntity, entityOf, itemEntity, refOf } from "./store/entity.ts";
export * from "./store/guards.ts";
export { pendingCount, Expected, expecting } from "./store/pending.ts";
export { registerIndexes } from "./store/indexes.ts";
export { settingDocuments } from "./store/setting.ts";
export { documentAt } from "./store/lookup.ts";
export { toMetres } from "./store/map.ts";
export { Snapshot, toUser } from "./store/snapshot.ts";

/** The only mapping between Foundry's documents and the rules' state. */
export const store: Store = {
  read: () => new Snapshot(),
  intent: storedIntent,
  commit,
  write: writeChanges,
  disown,
  withoutGm,
  say,
};
