import { asData, asList, asText, type Data, isObject } from "../../common/data.ts";
import { _replace } from "../../common/operators.ts";
import { LEVELS } from "../../common/permissions.ts";
import { formGroup, h, select } from "../core/html.ts";
import type { ClientDocument } from "../documents/document.ts";
import { game, runtime, ui } from "../runtime.ts";
import { DialogV2 } from "./dialog.ts";

/** Asks with a small form. Resolves with its values, or nothing if it is dismissed. */
export async function ask(title: string, label: string, ...fields: (HTMLElement | false)[]): Promise<Data | undefined> {
  const answer = await DialogV2.input({ window: { title }, ok: { label }, content: h("div", {}, ...fields) });
  return isObject(answer) ? answer : undefined;
}

export const confirm = (title: string, question: string): Promise<unknown> =>
  DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) });

export const documentLabel = (documentName: string): string => game.i18n.localize(`DOCUMENT.${documentName}`);

export async function createDialog(
  Class: typeof ClientDocument,
  data: Data,
  operation: Data,
  options: Data,
): Promise<unknown> {
  const { documentName } = Class;
  // Core declares no default type for these documents, but honours one that a system sets.
  const { defaultType } = { ...asData(runtime.documentConfig(documentName)) };
  const title = `Create ${documentLabel(documentName)}`;
  const types = Class.TYPES.filter(
    (type) => type !== "base" && (!options.types || asList(options.types).includes(type)),
  )
    .map((type): [string, string] => [type, game.i18n.localize(`TYPES.${documentName}.${type}`)])
    .toSorted((a, b) => a[1].localeCompare(b[1]));
  const name = formGroup("Name", h("input", { type: "text", name: "name", value: asText(data.name), autofocus: true }));
  const answer = await ask(
    title,
    title,
    name,
    types.length > 0 && formGroup("Type", select("type", types, data.type ?? defaultType)),
  );
  if (!answer) return null;
  const type = answer.type ?? data.type ?? Class.TYPES[0];
  const named = { name: asText(answer.name).trim() || Class.defaultName(answer) };
  return Class.create({ ...data, ...named, type }, { renderSheet: true, ...operation });
}

export async function deleteDialog(document: ClientDocument, operation: Data): Promise<unknown> {
  const title = `Delete ${documentLabel(document.documentName)}: ${document.name}`;
  return (await confirm(title, "It will be deleted for good. Are you sure?")) && document.delete(operation);
}

export async function ownershipDialog(document: ClientDocument): Promise<void> {
  const levels: [number, string][] = [
    [LEVELS.NONE, "None"],
    [LEVELS.LIMITED, "Limited"],
    [LEVELS.OBSERVER, "Observer"],
    [LEVELS.OWNER, "Owner"],
  ];
  const current = asData(document._source.ownership);
  const rows = game.users.players.map(({ id, name }) =>
    formGroup(name, select(asText(id), [["", "Default"], ...levels], current[asText(id)])),
  );
  const answer = await ask(
    `Ownership: ${document.name}`,
    "Save Changes",
    formGroup("All Players", select("default", levels, current.default)),
    ...rows,
  );
  if (!answer) return;
  const ownership = Object.entries({ ...current, ...answer }).filter(([, level]) => level !== "");
  await document.update({ ownership: _replace(Object.fromEntries(ownership)) });
}

export async function importDialog(document: ClientDocument): Promise<void> {
  const content = h("div", {}, formGroup("Source Data", h("input", { type: "file", name: "data", accept: ".json" })));
  const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form?.querySelector("input")?.files?.[0];
  const file = await DialogV2.prompt({
    window: { title: `Import Data: ${document.name}` },
    content,
    ok: { label: "Import", callback },
  });
  if (file instanceof File)
    await document.importFromJSON(await file.text()).catch((error: unknown) => ui.notifications.error(error));
}
