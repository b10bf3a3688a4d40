import { asRecords, asText, type Data } from "../../common/data.ts";
import { applyToList } from "../../common/delta.ts";
import { EMBEDDED } from "../../common/hierarchy.ts";
import { applyChanges } from "../../common/objects.ts";
import { reviveOperators } from "../../common/operators.ts";
import type { Operation } from "../../common/protocol.ts";
import { guarded, Hooks } from "../core/hooks.ts";
import { game } from "../runtime.ts";
import { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collections.ts";
import type { ClientDocument } from "./document.ts";
import { TokenDocument } from "./token.ts";
import { worldDocument } from "./uuid.ts";

// Every client's half of a write: apply it, then tell the documents, the hooks and the interface.

type Observer = (operation: Operation, documents: ClientDocument[]) => void;

const observers: Observer[] = [];

/** Lets the sandbox's own interface follow writes without adding hooks. */
export const observeWrites = (observer: Observer): void => void observers.push(observer);

function applyToWorld(collection: DocumentCollection, { action, entries }: Operation): void {
  for (const entry of entries) {
    const id = asText(entry._id);
    const document = collection.get(id);
    if (action === "delete") collection.$forget(id);
    else if (action === "create") collection.$load(entry);
    else if (!document) collection.$load(applyChanges(collection.$invalid.get(id) ?? {}, reviveOperators(entry)));
    else {
      document._source = document.constructor.cleanData(applyChanges(document._source, reviveOperators(entry)));
      document.validate({ strict: false });
      document.reset();
    }
  }
}

function apply(parent: ClientDocument | null, operation: Operation): void {
  const { documentName } = operation;
  const token = parent instanceof Actor ? parent.token : parent;
  const collection = game.collections.get(documentName);
  if (token instanceof TokenDocument) token.$applyToDelta(operation);
  else if (parent) {
    const field = EMBEDDED[parent.documentName]?.[documentName] ?? "";
    parent._source[field] = applyToList(asRecords(parent._source[field]), operation);
    parent.reset();
  } else if (collection) applyToWorld(collection, operation);
}

const DESCENDANT_EVENTS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

function announce(
  { action, documentName }: Operation,
  document: ClientDocument,
  data: Data,
  options: Data,
  userId: string,
): void {
  guarded(`the ${action} of ${document.uuid}`, () => {
    if (action === "create") document._onCreate(data, options, userId);
    else if (action === "update") document._onUpdate(data, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [data] : []), options, userId);
}

function receive(operation: Operation, userId: string): ClientDocument[] {
  const { action, documentName, parentUuid } = operation;
  const parent = parentUuid ? worldDocument(parentUuid) : null;
  if (parentUuid && !parent) return [];
  const entries = operation.entries.map(reviveOperators);
  const find = ({ _id }: Data): ClientDocument | undefined =>
    parent
      ? parent.getEmbeddedDocument(documentName, asText(_id))
      : game.collections.get(documentName)?.get(asText(_id));

  const before = action === "delete" ? entries.map(find) : undefined;
  apply(parent, operation);
  const found = before ?? entries.map(find);
  const documents = found.filter((document) => document !== undefined);
  for (const changed of parent ? [parent] : documents) if (changed instanceof Actor) changed.$updateDependents();

  const options = { ...operation.options, action, parent };
  for (const [index, document] of found.entries())
    if (document) announce(operation, document, entries[index] ?? {}, options, userId);
  if (parent && documentName !== "Actor") {
    const field = EMBEDDED[parent.documentName]?.[documentName] ?? "";
    const data = action === "delete" ? entries.map(({ _id }) => _id) : entries;
    guarded(`a change within ${parent.uuid}`, () =>
      parent[DESCENDANT_EVENTS[action]](parent, field, documents, data, options, userId),
    );
  }
  for (const observer of observers) guarded("the interface", () => observer(operation, documents));
  return documents;
}

/** A batch is applied one operation at a time, so hooks see the states in between. */
export function receiveWrite(operations: Operation[], userId: string): ClientDocument[][] {
  return operations.map((operation) => receive(operation, userId));
}
