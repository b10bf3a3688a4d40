import {
  ask,
  copyOf,
  earlierValues,
  hasPrint,
  is,
  kindOf,
  parentOf,
  patch,
  pick,
  type Ref,
  refuse,
  refuseWith,
} from "../base/index.ts";
import { command } from "./command.ts";
import { undoable, withDependent } from "./dependants.ts";
import { balanceOf, isVerified, type Step, stepsOf } from "./log.ts";
import type { LogRecord } from "./record.ts";
import type { Tx } from "./tx.ts";
import type { World } from "./world.ts";

/** Refuses if a step cannot be taken back, because of a change that no command made. */
function verify(tx: Tx, { ref, fields, print, before, deleted }: Step, all: Step[]): void {
  const entity = tx.get(ref);
  const changed = (): never =>
    refuse("undoChanged", { name: entity && "name" in entity ? entity.name : tx.say("Undo.encounter") });
  const isPart = (other: Ref): boolean => all.some((each) => each.ref === other);
  if (deleted) {
    if (entity) changed();
    if (parentOf(ref) && !tx.get(parentOf(ref)) && !isPart(parentOf(ref))) refuse("undoGone");
  } else if (!entity) {
    // What the command made, a card and a page of the story may have been deleted since. There is then nothing to take back.
    if (before && !["ChatMessage", "Beat"].includes(kindOf(ref))) refuse("undoGone");
  } else if (isVerified(ref, before)) {
    if (print && !hasPrint(pick(entity, fields), print)) changed();
    // Deleting an actor that the command made must not take along anything added to it since.
    if (!before && tx.children(ref).some((child) => !isPart(child.ref))) changed();
  }
}

function revert(tx: Tx, record: LogRecord): void {
  const steps = stepsOf(record);
  if (steps.length === 0) refuse("undoDamaged");
  for (const step of steps) verify(tx, step, steps);
  for (const { ref, before, grew, moved = {}, deleted } of steps) {
    const entity = tx.get(ref);
    const balances = Object.entries(moved).map(([field, by]) => [field, balanceOf(entity, field) - by] as const);
    if (deleted) tx.create(deleted);
    else if (entity && before)
      patch<object>(tx.edit(entity), {
        ...copyOf(earlierValues(entity, { before, grew })),
        ...Object.fromEntries(balances),
      });
    else if (entity) tx.remove(entity);
  }
  const lines = record.ledger.filter(({ purse }) => tx.get(purse));
  tx.ledger.push(...lines.map((line) => ({ ...line, delta: -line.delta, cause: "undo" })));
  tx.undoes.push(record.id);
}

/**
 * The one way back: takes back a record with all that builds on it, newest first. The GM is first told of every record
 * that the click does not already `imply`. A player can take back only what nothing builds on, and never dice.
 */
export function takeBack(
  tx: Tx,
  first: LogRecord | undefined,
  imply = (record: LogRecord): boolean => record === first,
): void {
  const records = withDependent(tx, first ?? refuse("undoTooOld"));
  const named = records.filter((record) => !imply(record)).map(({ id }) => id);
  const rolled = records.some(({ rolls }) => rolls > 0);
  const [, obstacle] = records;
  if (obstacle && !tx.user.gm) refuseWith({ key: "undoBlocked", data: {}, records: [obstacle.id] });
  if (rolled && !tx.user.gm) refuse("undoDice");
  if (named.length > 0)
    ask(tx.context.confirmed ?? [], { key: rolled ? "undoRolls" : "undoMore", data: {}, records: named }, named);
  for (const record of records.toReversed()) revert(tx, record);
  for (const { ref, moved = {} } of records.flatMap(stepsOf)) {
    // Points that were changed without a command may be gone.
    if (Object.keys(moved).some((field) => balanceOf(tx.get(ref), field) < 0)) refuse("undoSpent");
  }
}

export const undoableRecord = (world: World, id: string): LogRecord | undefined =>
  undoable(world).find((record) => record.id === id);

export const undo = command({
  input: { id: is.id },
  who: (tx, { id }) => tx.user.gm || undoableRecord(tx, id)?.user === tx.user.id,
  decide: (tx, { id }) => takeBack(tx, undoableRecord(tx, id)),
});
