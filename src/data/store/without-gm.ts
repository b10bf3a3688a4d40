import type { Store } from "../../referee/ports.ts";
import { CAMPAIGN, type Change, kindOf, parentOf } from "../../rules/index.ts";
import { documentAt } from "./lookup.ts";

/** What a roll notes about its turn, in documents that only a GM may write. */
const TURN_NOTES: Record<string, string[]> = {
  combatant: ["spent", "aiming"],
  encounter: ["current", "acted", "slots", "last"],
};

const notesTurn = ({ before, after, fields }: Change): boolean =>
  !!before && !!after && fields.every((field) => TURN_NOTES[after.type]?.includes(field));

function isOwn({ ref, before }: Change): boolean {
  const kind = kindOf(ref);
  if (kind.startsWith("Combat") || kind === "Token" || ref === CAMPAIGN) return false;
  if (!before && kind !== "Item") return kind === "ChatMessage";
  return documentAt(kind === "Item" ? parentOf(ref) : ref)?.testUserPermission(game.user, "OWNER") ?? false;
}

/** A check goes ahead with no GM, and is then not charged to its turn. */
export const withoutGm: Store["withoutGm"] = (changes) => {
  const checks = changes.some(({ after }) => after?.type === "check");
  const written = checks ? changes.filter((change) => !notesTurn(change)) : changes;
  return written.every(isOwn) ? written : undefined;
};
