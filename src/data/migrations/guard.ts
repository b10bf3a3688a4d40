import { SCHEMA_VERSION } from "../fields.ts";
import { whyClosed, worldFormat } from "../settings.ts";
import { explain, notify } from "../words.ts";
import { childrenOf, storedVersion, tokensOf } from "./jobs.ts";
import { tokenChanges, tokenVersion } from "./tokens.ts";
import { versionOf } from "./upgrade.ts";

type Document = foundry.abstract.Document.Any;

/** Hooks cancel a write by returning false. */
function allowedUnless(key: string | undefined): boolean {
  if (key) notify("warn", explain({ key, data: {} }));
  return !key;
}

/** New values saved into a document that is stored in an older shape would be converted a second time. */
function whyReadOnly(document: Document): string | undefined {
  const version = storedVersion(document);
  if (version === undefined) return undefined;
  if (document.pack && worldFormat().behind.includes(document.pack)) return "packBehind";
  return whyClosed()?.key ?? whyForeign([version]);
}

/** Foundry has already dropped whatever our models do not know, so saving such a document would lose data. */
function whyForeign(versions: (number | undefined)[]): string | undefined {
  const other = versions.find((version) => version !== undefined && version !== SCHEMA_VERSION);
  if (other === undefined) return undefined;
  return other > SCHEMA_VERSION ? "documentNewer" : "documentUnconverted";
}

/** Whether a document may be changed. If not, the user is told why. */
export const mayRewrite = (document: Document): boolean => allowedUnless(whyReadOnly(document));

function admitTokens(tokens: TokenDocument.Implementation[]): boolean {
  const newer = tokens.some((token) => (tokenVersion(token) ?? 0) > SCHEMA_VERSION);
  const refusal = tokens.length > 0 ? (whyClosed()?.key ?? (newer ? "documentNewer" : undefined)) : undefined;
  for (const token of refusal ? [] : tokens) token.updateSource(tokenChanges(token, SCHEMA_VERSION) ?? {});
  return allowedUnless(refusal);
}

/** Refuses writes that would mix formats, and brings imported tokens up to date. */
export function registerGuards(): void {
  const create = (document: Document): boolean =>
    allowedUnless(whyReadOnly(document) ?? whyForeign(childrenOf(document).map(storedVersion)));
  const update = (document: Document, changes: object): boolean =>
    allowedUnless(whyReadOnly(document) ?? whyForeign([versionOf("system" in changes && changes.system)]));
  const remove = (document: Document): boolean =>
    allowedUnless(storedVersion(document) === undefined ? undefined : whyClosed()?.key);
  for (const name of ["Actor", "Item", "Combat", "Combatant", "ChatMessage", "JournalEntryPage"] as const) {
    Hooks.on(`preCreate${name}`, create);
    Hooks.on(`preUpdate${name}`, update);
    Hooks.on(`preDelete${name}`, remove);
  }
  Hooks.on("preCreateToken", (token) => admitTokens([token]));
  Hooks.on("preCreateScene", (scene) => admitTokens(tokensOf(scene)));
}
