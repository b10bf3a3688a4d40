import type { WriteOperation } from "../../foundry-14.ts";
import { CAMPAIGN, type Change, type Entity, idOf, kindOf, type LogRecord, parentOf } from "../../rules/index.ts";
import { logKey } from "../models/actors.ts";
import { creation, writeBatch } from "./batch.ts";
import { documentAt } from "./lookup.ts";
import { createData, updateData } from "./source.ts";

/** Foundry's `turn` only mirrors ours, for its turn marker and for modules. */
function mirrorTurn(entity: Entity, changes: readonly Change[]): object {
  if (entity.type !== "encounter") return {};
  const roster = new Set(game.combats.get(idOf(entity.ref))?.combatants.keys());
  for (const { ref, after } of changes.filter((change) => parentOf(change.ref) === entity.ref)) {
    if (after) roster.add(idOf(ref));
    else roster.delete(idOf(ref));
  }
  // The Combat sorts its turns by id.
  return { turn: roster.has(entity.current) ? [...roster].toSorted().indexOf(entity.current) : null };
}

const actionOf = ({ before, after }: Change): WriteOperation["action"] =>
  !before ? "create" : after ? "update" : "delete";

/** A token's actor is updated before its items are, and nothing is deleted before the rest is written. */
const rank = (change: Change): number =>
  ({ update: kindOf(change.ref) === "Actor" ? 0 : 2, create: 1, delete: 3 })[actionOf(change)];

function operationFor(group: Change[], all: readonly Change[]): WriteOperation[] {
  const [first] = group;
  if (!first) return [];
  const documentName = kindOf(first.ref);
  const base = {
    documentName,
    parent: documentAt(parentOf(first.ref)) ?? null,
    ...(documentName.startsWith("Combat") && { turnEvents: false }),
  };
  const childrenOf = ({ ref }: Entity): Entity[] =>
    all.flatMap((other) => (parentOf(other.ref) === ref && other.after) || []);
  switch (actionOf(first)) {
    case "create": {
      const data = group.flatMap(({ after }) => (after ? [createData(after, childrenOf(after))] : []));
      return [{ ...base, ...creation(documentName, data, base.parent) }];
    }
    case "update": {
      const updates = group.flatMap(({ after, fields }) =>
        after ? [{ ...updateData(after, fields), ...mirrorTurn(after, all) }] : [],
      );
      return [{ ...base, action: "update", updates, diff: false }];
    }
    case "delete":
      return [{ ...base, action: "delete", fourfold: true, ids: group.map(({ ref }) => idOf(ref)) }];
  }
}

/** The batch for a command. The log comes last, so a client that sees the record has seen all the rest. */
export function operationsFor(changes: readonly Change[], record: LogRecord | undefined): WriteOperation[] {
  // The children of a new or deleted document come and go with it.
  const whole = new Set(changes.filter((change) => actionOf(change) !== "update").map(({ ref }) => ref));
  const campaign = changes.find(({ ref }) => ref === CAMPAIGN);
  const own = changes.filter((change) => change !== campaign && !whole.has(parentOf(change.ref)));
  const groups = Map.groupBy(
    own.toSorted((a, b) => rank(a) - rank(b)),
    (change) => [actionOf(change), kindOf(change.ref), parentOf(change.ref)].join(),
  );
  const operations = [...groups.values()].flatMap((group) => operationFor(group, changes));
  if (!record) return operations;
  const changed = campaign?.after ? updateData(campaign.after, campaign.fields) : {};
  const update = foundry.utils.mergeObject(changed, {
    _id: idOf(CAMPAIGN),
    system: { log: { [logKey(record)]: record } },
  });
  return [...operations, { documentName: "Actor", parent: null, action: "update", updates: [update], diff: false }];
}

/** Writes a command's changes, all or nothing, and says whether they landed. */
export async function commit(changes: readonly Change[], record: LogRecord | undefined): Promise<boolean> {
  const operations = operationsFor(changes, record);
  return operations.length === 0 || writeBatch(operations);
}

/** Whether this user could write the changes without a GM. */
export function mayWrite(changes: readonly Change[]): boolean {
  return changes.every(({ ref, before }) => {
    const kind = kindOf(ref);
    if (kind.startsWith("Combat") || kind === "Token" || ref === CAMPAIGN) return false;
    if (!before && kind !== "Item") return kind === "ChatMessage";
    return documentAt(kind === "Item" ? parentOf(ref) : ref)?.testUserPermission(game.user, "OWNER") ?? false;
  });
}
