import { type Data, isData } from "../../rules/index.ts";

/** One step of the stored format. It is pure, and is given a copy that it may change. */
export interface Migration {
  /** The version that it leads to. */
  to: number;
  /**
   * By what is stored: `"Actor.npc"`, `"Combat.base"` and so on for `system` data, and `"rules"` for the setting.
   * An unlinked token stores only what differs from its actor, so convert the keys that are present and add no others.
   */
  convert: Record<string, (data: Data) => Data>;
}

export function latestVersion(migrations: readonly Migration[]): number {
  const stray = migrations.find(({ to }, index) => to !== index + 2);
  if (stray) throw new Error(`Migration ${stray.to} is out of sequence.`);
  return migrations.length + 1;
}

/** Data that has no version was written just now, or is only part of a document, and so is never converted. */
export const versionOf = (data: unknown): number | undefined =>
  isData(data) && typeof data.version === "number" ? data.version : undefined;

/** A copy of `data`, taken from version `from` to the latest. */
export function convert(migrations: readonly Migration[], kind: string, data: Data, from: number): Data {
  return migrations
    .filter(({ to }) => to > from)
    .reduce((current, migration) => migration.convert[kind]?.(current) ?? current, structuredClone(data));
}

/** Undo steps hold values in the old shape. The ledger stays, and a record with any `undoes` cannot be undone. */
function withoutUndo(campaign: Data): Data {
  if (!isData(campaign.log)) return campaign;
  const sealed = Object.entries(campaign.log).map(([key, record]) => {
    if (!isData(record)) return [key, record];
    const undoes = Array.isArray(record.undoes) && record.undoes.length > 0 ? record.undoes : [""];
    return [key, { ...record, steps: "[]", undoes }];
  });
  return { ...campaign, log: Object.fromEntries(sealed) };
}

/** `data` at the latest version. It is the same object if there is nothing to do, as there is not for newer data. */
export function upgrade(migrations: readonly Migration[], kind: string, data: Data): Data {
  const [from, version] = [versionOf(data), latestVersion(migrations)];
  if (from === undefined || from >= version) return data;
  const converted = convert(migrations, kind, data, from);
  return { ...(kind === "Actor.campaign" ? withoutUndo(converted) : converted), version };
}
