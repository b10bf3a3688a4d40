import { fingerprint, is, LIMITS, parentOf, patch, pick, type Ref, refuse } from "../base/index.ts";
import { command, gm } from "./command.ts";
import type { Entity } from "./entities.ts";
import { type Step, stepsOf } from "./log.ts";
import type { LogRecord } from "./record.ts";
import type { Tx } from "./tx.ts";
import type { World } from "./world.ts";

/** The records that an undo could still reach, newest first. */
export function undoable(world: World): LogRecord[] {
  const undone = new Set(world.log().flatMap((record) => record.undoes));
  return world
    .log()
    .filter((record) => record.type !== "undo")
    .slice(0, LIMITS.undo)
    .filter((record) => !undone.has(record.id) && record.undoes.length === 0);
}

function nameOf(tx: Tx, entity: Entity): string {
  if ("summary" in entity) return entity.summary;
  return "name" in entity ? entity.name : tx.say("Undo.encounter");
}

function verify(tx: Tx, { ref, fields, print, before, deleted }: Step, all: Step[]): void {
  const entity = tx.get(ref);
  if (deleted) {
    const parent = parentOf(ref);
    if (entity) refuse("undoChanged", { name: nameOf(tx, entity) });
    if (parent && !tx.get(parent) && !all.some((other) => other.ref === parent)) refuse("undoGone");
    return;
  }
  if (!entity) refuse("undoGone");
  if (fingerprint(pick(entity, fields)) !== print) refuse("undoChanged", { name: nameOf(tx, entity) });
  // Deleting what the command made must not take along anything added to it since.
  const added = before ? undefined : tx.children(ref).find((child) => !all.some((other) => other.ref === child.ref));
  if (added) refuse("undoChanged", { name: nameOf(tx, entity) });
}

/** Takes back one command, or refuses and names what has changed since. */
function revert(tx: Tx, record: LogRecord): void {
  const steps = stepsOf(record);
  if (steps.length === 0) refuse("undoDamaged");
  for (const step of steps) verify(tx, step, steps);
  for (const { ref, before, deleted } of steps) {
    const entity = tx.get(ref);
    if (deleted) tx.create(deleted);
    else if (entity && before) patch<object>(tx.edit(entity), before);
    else if (entity) tx.remove(entity);
  }
  tx.ledger.push(...record.ledger.map((line) => ({ ...line, delta: -line.delta, cause: "undo" })));
  tx.undoes.push(record.id);
}

/** Takes back a command, and all that has been done on these cards since. */
export function unwind(tx: Tx, cards: readonly Ref[], first: string): void {
  const records = undoable(tx);
  const since = records.slice(0, records.findIndex(({ id }) => id === first) + 1);
  if (since.length === 0) refuse("undoTooOld");
  for (const record of since)
    if (record.id === first || stepsOf(record).some(({ ref }) => cards.includes(ref))) revert(tx, record);
}

export const undo = command({
  input: { id: is.id },
  who: gm,
  decide(tx, { id }) {
    revert(tx, undoable(tx).find((record) => record.id === id) ?? refuse("undoTooOld"));
  },
});
