import type { StuntRow } from "../../model/index.ts";
import { rowHas } from "./effect.ts";

/** The fields of a row that name one of its owner's items, by the item's type. */
const NAMING = { trait: ["trait", "instead"], track: ["track", "marked", "clear", "marks", "pool"] } as const;

export type Named = keyof typeof NAMING;

/** The handles of the traits or tracks that a row needs its owner to have. */
export const namedBy = (row: StuntRow, type: Named): string[] =>
  NAMING[type].flatMap((field) => (row[field] && rowHas(row, field) ? row[field] : []));

/** Rows that name another trait or track wherever they named `old`. */
export const renamedIn = (rows: readonly StuntRow[], type: Named, old: string, handle: string): StuntRow[] =>
  rows.map((row) => {
    const next = { ...row };
    for (const field of NAMING[type]) if (row[field] === old) next[field] = handle;
    return next;
  });
