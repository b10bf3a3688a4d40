import type { Store } from "../../referee/ports.ts";
import { CAMPAIGN, type Change, isBeat, isCountdownTick, kindOf, parentOf } from "../../rules/index.ts";
import { documentAt } from "./lookup.ts";
import { Snapshot } from "./snapshot.ts";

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

/** A player cannot mark a countdown, so such a change is a trigger's. */
const isTick = ({ before, after }: Change): boolean =>
  (!!before || after?.type === "notice") && isCountdownTick(new Snapshot(), after);

/** A check goes ahead with no GM. It is then not charged to its turn, moves no countdown, and is not in the story. */
export const withoutGm: Store["withoutGm"] = (changes) => {
  const checks = changes.some(({ after }) => after?.type === "check");
  const written = changes.filter((change) => !(checks && notesTurn(change)) && !isTick(change) && !isBeat(change));
  return written.every(isOwn) ? written : undefined;
};
