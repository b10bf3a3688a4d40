import { type Data, isData } from "../../rules/index.ts";
import { withGrantedRows, withRows } from "./stunt-rows.ts";
import type { Migration } from "./upgrade.ts";

/** A target that was reopened while its outcome stood has nothing left to settle. */
function withoutApplied(check: Data): Data {
  if (!Array.isArray(check.targets)) return check;
  const all = check.targets.filter(isData);
  const live = all.filter(({ applied, result }) => !applied || result);
  const open = !!check.open && live.some(({ result }) => !result);
  return { ...check, open, targets: (open ? live : all).map(({ applied: _, ...target }) => target) };
}

/** In order, from `to: 2` on. A released migration is never changed or removed. See docs/architecture.md. */
export const MIGRATIONS: readonly Migration[] = [
  // Every step back is an undo, so nothing keeps a way back of its own.
  {
    to: 2,
    convert: { "Combat.base": ({ previous: _, ...encounter }) => encounter, "ChatMessage.check": withoutApplied },
  },
  {
    to: 3,
    convert: {
      // A stunt is a list of rows.
      "Item.stunt": withRows,
      "Item.extra": withGrantedRows,
    },
  },
];
