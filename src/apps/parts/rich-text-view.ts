import { refOf } from "../../data/store.ts";
import { fingerprint } from "../../rules/index.ts";

type Owner = Actor.Implementation | Item.Implementation;

/** A field of HTML, for `templates/parts/rich-text.hbs`. */
export async function richTextView(document: Owner, path: string, value: string, editable: boolean) {
  const options = { relativeTo: document, secrets: document.isOwner };
  const html = value ? await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options) : "";
  return { uuid: refOf(document), path, value: editable ? value : "", html, editable, print: fingerprint(value) };
}
