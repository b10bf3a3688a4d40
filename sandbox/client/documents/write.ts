import { asData, asList, asText, type Data, isPlain, randomID, toError } from "../../common/data.ts";
import { expandObject, getProperty, isEmpty, setProperty, settleChanges } from "../../common/objects.ts";
import { DataFieldOperator } from "../../common/operators.ts";
import type { Action, Operation } from "../../common/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { cleanHTML } from "../core/html.ts";
import { deprecated, unmodelled } from "../core/strictness.ts";
import { DataModel } from "../data/model.ts";
import { game, getDocumentClass, ui } from "../runtime.ts";
import type { ClientDocument } from "./document.ts";

// The requesting client's half of a write: clean, ask the documents and hooks, validate, diff, send.

interface Request {
  documentName: string;
  parent: ClientDocument | null;
  /** The operation, as `_preUpdate` and the hooks see and may change it. */
  options: Data;
  /** Foundry keeps this out of the options until the write is done. */
  noHook: boolean;
}

/** An entry to send; nothing, if there is no change; or false, if it was cancelled. */
type Prepared = Data | undefined | false;

class InvalidData extends Error {}

function validated<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new InvalidData(toError(error).message, { cause: error });
  }
}

function cleanAt(holder: Data, [key = "", ...rest]: string[]): void {
  for (const name of key === "*" ? Object.keys(holder) : [key]) {
    const value = DataFieldOperator.get(holder[name]);
    if (rest.length) cleanAt(asData(value), rest);
    else if (typeof value === "string") holder[name] = cleanHTML(value);
  }
}

/** Foundry's server sanitises HTML. Ours has no HTML parser, so it is done on the way there. */
function sanitize(documentName: string, type: unknown, entry: Data): Data {
  const declared = game.system.documentTypes[documentName]?.[asText(type)]?.htmlFields ?? [];
  const core = documentName === "ChatMessage" ? ["content", "flavor"] : ["text.content"];
  for (const path of [...core, ...declared.map((field) => `system.${field}`)]) cleanAt(entry, path.split("."));
  return entry;
}

function modulesAllow(hook: string, { documentName, options, noHook }: Request, ...args: unknown[]): boolean {
  const { $vetoes } = game.socket;
  const veto = $vetoes.findIndex((each) => each.documentName === documentName && (each.by !== "hook" || !noHook));
  if (veto >= 0) $vetoes.splice(veto, 1);
  return veto < 0 && (noHook || Hooks.call(hook + documentName, ...args, options, game.userId));
}

function find({ documentName, parent }: Request, id: unknown): ClientDocument {
  const [key, options] = [asText(id), { invalid: true }];
  const found = parent
    ? parent.getEmbeddedDocument(documentName, key, options)
    : game.collections.get(documentName)?.get(key, options);
  if (!found) throw new Error(`${documentName} "${key}" does not exist!`);
  return found;
}

async function prepareCreation(request: Request, given: unknown): Promise<Prepared> {
  const { documentName, parent, options } = request;
  const data = given instanceof DataModel ? given.toObject() : expandObject(asData(given));
  if (!options.keepId) delete data._id;
  const Class = getDocumentClass(documentName);
  const document = validated(() => new Class(data, { parent, $strict: true }));
  if ((await document._preCreate(data, options, game.user)) === false) return false;
  if (!modulesAllow("preCreate", request, document, data)) return false;
  const entry = document.toObject();
  if (options.keepEmbeddedIds === false) {
    for (const field of Object.keys(document.collections))
      for (const child of asList(entry[field])) asData(child)._id = randomID();
  }
  return sanitize(documentName, entry.type, entry);
}

async function prepareUpdate(request: Request, given: unknown): Promise<Prepared> {
  const { documentName, options } = request;
  const document = find(request, getProperty(given, "_id"));
  const changes = validated(() => document.$cleanChanges(asData(given), options));
  if ((await document._preUpdate(changes, options, game.user)) === false) return false;
  if (!modulesAllow("preUpdate", request, document, changes)) return false;
  if ((await document.$beforeUpdate(changes, options)) === false) return false;
  const { _id, _stats, ...settled } = validated(() => {
    const cleaned = document.$cleanChanges(changes);
    return settleChanges(document._source, document.$preview(cleaned), cleaned, options.diff !== false);
  });
  if (isEmpty(settled)) return undefined;
  setProperty(settled, "_id", document.id);
  return sanitize(documentName, settled.type ?? document.type, settled);
}

async function prepareDeletion(request: Request, id: unknown): Promise<Prepared> {
  const document = find(request, id);
  if ((await document._preDelete(request.options, game.user)) === false) return false;
  return modulesAllow("preDelete", request, document) && { _id: id };
}

const ACTIONS = {
  create: { list: "data", prepare: prepareCreation, defaults: { renderSheet: false } },
  update: { list: "updates", prepare: prepareUpdate, defaults: { diff: true, recursive: true } },
  delete: { list: "ids", prepare: prepareDeletion, defaults: {} },
};

const isAction = (action: unknown): action is Action => Object.hasOwn(ACTIONS, asText(action));
const isDocument = (value: unknown): value is ClientDocument => value instanceof DataModel && "documentName" in value;

/** An operation goes on without its cancelled, invalid and unchanged entries. */
async function prepareOperation(given: Data): Promise<Operation> {
  const { action } = given;
  const documentName = asText(given.documentName);
  const parent = isDocument(given.parent) ? given.parent : null;
  if (!isAction(action)) throw new Error(`"${asText(action)}" is not a database action.`);
  if (given.parent && !parent) throw new Error("An operation's parent must be a Document.");
  if (given.parentUuid) unmodelled("an operation's parentUuid");
  if (given.pack || parent?.pack) throw new Error(`You may not ${action} documents in a locked compendium.`);
  if ("rollMode" in given) deprecated("The rollMode option", "messageMode");

  const { list, prepare, defaults } = ACTIONS[action];
  const { noHook, ...asked } = given;
  const options: Data = { render: true, ...defaults, ...asked, parent };
  const everything = (): unknown[] => [
    ...((parent?.getEmbeddedCollection(documentName) ?? game.collections.get(documentName))?.keys() ?? []),
  ];
  const items = action === "delete" && given.deleteAll ? everything() : given[list];
  if (!Array.isArray(items)) throw new Error(`A ${action} operation needs an array of ${list}.`);
  const entries: Data[] = [];
  for (const item of items) {
    try {
      const entry = await prepare({ documentName, parent, options, noHook: Boolean(noHook) }, item);

      if (isPlain(entry)) entries.push(entry);
    } catch (error) {
      if (!(error instanceof InvalidData)) throw error;
      ui.notifications.error(error);
    }
  }
  const { action: _action, documentName: _name, parent: _parent, pack: _pack, [list]: _list, ...sent } = options;
  return {
    action,
    documentName,
    parentUuid: parent?.uuid ?? null,
    entries,
    options: noHook ? { ...sent, noHook } : sent,
  };
}

export async function write(given: Data): Promise<ClientDocument[]> {
  const operation = await prepareOperation(given);
  if (!operation.entries.length) return [];
  try {
    return (await game.socket.$write([operation], false)).flat();
  } catch (error) {
    ui.notifications.error(toError(error), { console: false });
    throw error;
  }
}

/** Not atomic: errors become notifications, and it resolves with the steps that the server answered, stored or not. */
export async function modifyBatch(given: Data[]): Promise<ClientDocument[][]> {
  try {
    const operations: Operation[] = [];
    for (const operation of given) operations.push(await prepareOperation(operation));
    const effective = operations.filter(({ entries }) => entries.length);
    return effective.length ? await game.socket.$write(effective, true) : [];
  } catch (error) {
    ui.notifications.error(toError(error));
    return [];
  }
}
