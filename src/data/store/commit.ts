import type { WriteOperation } from "../../foundry-14.ts";
import type { Landing, Store } from "../../referee/ports.ts";
import {
  CAMPAIGN,
  type Change,
  type Entity,
  fingerprint,
  idOf,
  isBeat,
  kindOf,
  type LogRecord,
  parentOf,
  turnsTaken,
} from "../../rules/index.ts";
import { mayRewrite } from "../migrations/guard.ts";
import { logKey } from "../models/actors.ts";
import { rulesText } from "../settings.ts";
import { creation, revision, sendBatch } from "./batch.ts";
import { storedAt } from "./clock.ts";
import { intentOperation, storedIntent } from "./intent-setting.ts";
import { documentAt } from "./lookup.ts";
import { settingOperation } from "./setting.ts";
import { Snapshot } from "./snapshot.ts";
import { createData, updateData } from "./source.ts";
import { beatsOperation } from "./story.ts";

/** Foundry's `turn` only mirrors ours, for its turn marker and for modules. */
function mirrorTurn(entity: Entity, changes: readonly Change[]): object {
  if (entity.type !== "encounter") return {};
  const roster = new Set(game.combats.get(idOf(entity.ref))?.combatants.keys());
  for (const { ref, after } of changes.filter((change) => parentOf(change.ref) === entity.ref)) {
    if (after) roster.add(idOf(ref));
    else roster.delete(idOf(ref));
  }
  // The Combat lists those who have had their turn first.
  const turn = turnsTaken(entity)
    .filter((id) => roster.has(id))
    .indexOf(entity.current);
  return { turn: turn < 0 ? null : turn };
}

const actionOf = ({ before, after }: Change): WriteOperation["action"] =>
  !before ? "create" : after ? "update" : "delete";

/** A token's actor is updated before its items are, and nothing is deleted before the rest is written. */
const rank = (change: Change): number =>
  ({ update: kindOf(change.ref) === "Actor" ? 0 : 2, create: 1, delete: 3 })[actionOf(change)];

function operationFor(group: Change[], all: readonly Change[]): WriteOperation[] {
  const [first] = group;
  if (!first) return [];
  if (first.after?.type === "rulebook")
    return [settingOperation("fourfold.rules", first.after.chosen ? rulesText(first.after.rules) : "")];
  if (isBeat(first)) return [beatsOperation(parentOf(first.ref), group)];
  const documentName = kindOf(first.ref);
  const base = {
    documentName,
    parent: documentAt(parentOf(first.ref)) ?? null,
    ...(documentName.startsWith("Combat") && { turnEvents: false }),
    // An encounter then fires Foundry's turn hooks itself.
    ...(documentName === "Combat" && { fourfold: true }),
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
      // Foundry drops an update that holds nothing, which would look like a shortfall.
      const filled = updates.filter((update) => Object.keys(update).length > 1);
      // An item or a scene would take an unmarked name for one that a user typed.
      const mark = filled.some((update) => "name" in update) && { fourfold: true };
      return filled.length > 0 ? [{ ...base, ...revision(documentName, filled, base.parent), ...mark }] : [];
    }
    case "delete":
      return [{ ...base, action: "delete", fourfold: true, ids: group.map(({ ref }) => idOf(ref)) }];
  }
}

function campaignUpdate(changed: object, log: object): WriteOperation {
  const update = foundry.utils.mergeObject({ _id: idOf(CAMPAIGN), system: { log } }, changed);
  return revision("Actor", [update]);
}

/** The batch for a command. The log comes last, so a client that sees the record has seen all the rest. */
function operationsFor(changes: readonly Change[], record?: LogRecord): WriteOperation[] {
  // The children of a new or deleted document come and go with it.
  const whole = new Set(changes.filter((change) => actionOf(change) !== "update").map(({ ref }) => ref));
  const campaign = changes.find(({ ref }) => ref === CAMPAIGN);
  const own = changes.filter((change) => change !== campaign && !whole.has(parentOf(change.ref)));
  const groups = Map.groupBy(
    own.toSorted((a, b) => rank(a) - rank(b)),
    (change) => [isBeat(change) || actionOf(change), kindOf(change.ref), parentOf(change.ref)].join(),
  );
  const operations = [...groups.values()].flatMap((group) => operationFor(group, changes));
  if (!record && !campaign) return operations;
  const changed = campaign?.after ? updateData(campaign.after, campaign.fields) : {};
  return [...operations, campaignUpdate(changed, record ? { [logKey(record)]: record } : {})];
}

/** Without hooks, so that no module cancels one step of several. Our own guard is one of those, and is asked here. */
async function send(operations: WriteOperation[], changes: readonly Change[] = []): Promise<Landing> {
  const touched = changes.flatMap(
    ({ ref, after }) => (isBeat({ ref }) ? documentAt(parentOf(ref)) : after && documentAt(ref)) ?? [],
  );
  if (!touched.every(mayRewrite)) return "nothing";
  return sendBatch(operations.map((operation) => ({ ...operation, noHook: true })));
}

export const commit: Store["commit"] = async (changes, record, intent, deadline) => {
  const landing = await send([intentOperation(intent), ...operationsFor(changes, record)], changes);
  const campaign = game.actors.get(idOf(CAMPAIGN));
  return landing === "whole" && campaign && storedAt(campaign) > deadline ? "late" : landing;
};

export const writeChanges: Store["write"] = async (changes, intent) =>
  send([...operationsFor(changes), ...(intent ? [intentOperation(intent)] : [])], changes);

export const disown: Store["disown"] = async (intent) => {
  const [newest] = new Snapshot().log();
  // An intent that this tab was only shown must stay unwritten: then nothing landed, and the command can still run.
  const shown = fingerprint(storedIntent() ?? null) === fingerprint(intent);
  return send([
    ...(shown ? [] : [intentOperation(intent)]),
    ...(newest?.id === intent.id ? [campaignUpdate({}, { [logKey(newest)]: _del })] : []),
  ]);
};
