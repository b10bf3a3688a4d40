import { type Data, isData } from "../../rules/index.ts";
import { versionOf } from "./upgrade.ts";

const TRIGGERS = new Map<unknown, string>([
  ["bonus", "roll"],
  ["swap", "roll"],
  ["boxes", "always"],
]);

const ROW_FIELDS = ["effect", "trait", "amount", "instead", "track", "when", "per", "uses", "cost"];

export const isFlatStunt = (stunt: Data): boolean =>
  versionOf(stunt) === undefined && ROW_FIELDS.some((key) => key in stunt);

/** A stunt whose one row is written in its own fields, with that row in `rows`. */
export function withRows(stunt: Data): Data {
  if ("rows" in stunt) return stunt;
  const { action, used, ...fields } = stunt;
  const part = (inRow: boolean): Data =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => ROW_FIELDS.includes(key) === inRow));
  const trigger = TRIGGERS.get(stunt.effect) ?? "use";
  const row = { ...part(true), trigger, actions: action && trigger === "roll" ? [action] : [] };
  return { ...part(false), rows: [row], used: Array.from({ length: Math.min(Number(used) || 0, 99) }, () => 0) };
}

/** An extra whose waiting stunts have rows. */
export function withGrantedRows(extra: Data): Data {
  if (!Array.isArray(extra.grants)) return extra;
  const grants = extra.grants.filter(isData).map((grant) => {
    const data: unknown = grant.type === "stunt" && JSON.parse(String(grant.data));
    return isData(data) ? { ...grant, data: JSON.stringify(withRows(data)) } : grant;
  });
  return { ...extra, grants };
}
