import type { Store } from "../../referee/ports.ts";
import { CAMPAIGN, type Change, kindOf, parentOf, withArrears } from "../../rules/index.ts";
import { documentAt } from "./lookup.ts";
import { Snapshot, toUser } from "./snapshot.ts";

function isOwn({ ref, before }: Change): boolean {
  const kind = kindOf(ref);
  if (kind.startsWith("Combat") || kind === "Token" || ref === CAMPAIGN) return false;
  if (!before && kind !== "Item") return kind === "ChatMessage";
  return documentAt(kind === "Item" ? parentOf(ref) : ref)?.testUserPermission(game.user, "OWNER") ?? false;
}

/** A command goes ahead with no GM if all that cannot wait for one is this user's own. */
export const withoutGm: Store["withoutGm"] = (changes) => {
  const written = withArrears(new Snapshot(), toUser(game.user), changes);
  return written.every(isOwn) ? written : undefined;
};
