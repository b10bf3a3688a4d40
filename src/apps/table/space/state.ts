import { isStaging, type Member } from "../../../rules/index.ts";
import type { Board } from "../../encounter/board.ts";
import { readLocal } from "../../state/local.ts";
import { pickSwitch } from "../../state/switches.ts";
import type { Control, Switch } from "../../state/viewer.ts";

/** This client's view state for the space. */

/** Whose card is open: an actor's ref, and after it the id of the zone that they mean to sprint to. Or a zone's id. */
export const OPENED = "table space opened";

/** What has been picked up: a `Carry`, and a combatant's ref or a zone's id. */
export const CARRIED = "table space carried";

/** A `move` is charged to the turn, a `put` is the GM's and free, and a `zone` is rearranged. */
type Carry = "move" | "put" | "zone";

export const openSwitch = (what: string): Switch => pickSwitch(OPENED, what, readLocal(OPENED).split(" ")[0] === what);

export const carrySwitch = (how: Carry, what: string): Switch => ({ key: CARRIED, value: `${how} ${what}`, on: false });

/** The member who has been picked up, if this viewer may still move them. */
export function carriedMember(board: Board): { member: Member; free: boolean } | undefined {
  const [how, ref] = readLocal(CARRIED).split(" ");
  const member = board.members.find(({ combatant }) => combatant.ref === ref);
  if (!member || !board.plays(member)) return undefined;
  const { user } = board.viewer;
  return { member, free: (how === "put" && user.gm) || isStaging(user, { fight: board.fight, member }) };
}

/** A place to set down what has been picked up. It gives a command, or else it opens something. */
export interface Landing {
  label: string;
  cost: string;
  control?: Control | undefined;
  opens?: Switch;
}
