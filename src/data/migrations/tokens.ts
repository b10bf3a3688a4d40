import { type Data, isData } from "../../rules/index.ts";
import { SCHEMA_VERSION } from "../fields.ts";
import { MIGRATIONS } from "./list.ts";
import { convert, versionOf } from "./upgrade.ts";

const at = (token: TokenDocument.Implementation, path: string): unknown =>
  foundry.utils.getProperty(token._source, path);

/** What a token changes of its actor is merged over that actor, version and all, so its own version is in a flag. */
export const tokenVersion = (token: TokenDocument.Implementation): number | undefined =>
  versionOf(at(token, "flags.fourfold"));

/** The update that brings a token up to date, if it needs one. `from` stands in for a missing flag. */
export function tokenChanges(token: TokenDocument.Implementation, from: number): Data | undefined {
  const version = tokenVersion(token);
  if ((version ?? 0) >= SCHEMA_VERSION) return undefined;
  const stamp = { flags: { fourfold: { version: SCHEMA_VERSION } } };
  const own = at(token, "delta.system");
  if (!isData(own) || Object.keys(own).length === 0 || (version ?? from) >= SCHEMA_VERSION) return stamp;
  // Without its actor there is no telling what the data is, so it waits as it is.
  if (!token.baseActor) return { flags: { fourfold: { version: version ?? from } } };
  const { version: _, ...system } = convert(MIGRATIONS, `Actor.${token.baseActor.type}`, own, version ?? from);
  return { ...stamp, delta: { system: _replace(system) } };
}

/** The items that an unlinked token stores itself. The rest of its actor's show through from the base actor. */
export function ownItems(token: TokenDocument.Implementation): Item.Implementation[] {
  const stored = at(token, "delta.items");
  const ids = new Set(Array.isArray(stored) ? stored.filter(isData).map(({ _id }) => _id) : []);
  return token.actorLink ? [] : (token.actor?.items.filter(({ id }) => ids.has(id)) ?? []);
}
