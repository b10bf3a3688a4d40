import type { Ref } from "../base/index.ts";
import type { Change, World } from "../engine/index.ts";
import { findPerson, type Person } from "../model/index.ts";

/** Those whom a command has taken out or marked as defeated. Whoever conceded is not among them. */
export function fallenIn(world: World, changes: readonly Change[]): Person[] {
  const conceded = (ref: Ref): boolean =>
    changes.some(({ after }) => after?.type === "notice" && after.kind === "conceded" && after.who === ref);
  const refs = changes.flatMap(({ before, after, fields }) => {
    if (!before || !after) return [];
    if (after.type === "combatant") return fields.includes("defeated") && after.defeated ? after.actor : [];
    return "takenOut" in after && fields.includes("takenOut") && after.takenOut ? after.ref : [];
  });
  return [...new Set(refs)].flatMap((ref) => (!conceded(ref) && findPerson(world, ref)) || []);
}
