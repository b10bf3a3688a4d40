import type { Data } from "../../common/data.ts";
import type { ApplicationV2 } from "./application.ts";

export type SheetClass = new (options: Data) => ApplicationV2;

export interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

interface Documents {
  documentName: string;
}

let registered: (SheetOptions & Documents & { id: string; sheet: SheetClass })[] = [];

export const DocumentSheetConfig = {
  registerSheet({ documentName }: Documents, scope: string, sheet: SheetClass, options: SheetOptions = {}): void {
    registered.push({ ...options, documentName, id: `${scope}.${sheet.name}`, sheet });
  },

  unregisterSheet({ documentName }: Documents, scope: string, sheet: SheetClass): void {
    registered = registered.filter(
      (entry) => entry.documentName !== documentName || entry.id !== `${scope}.${sheet.name}`,
    );
  },
};

/** Core has no sheet for an Actor or Item type that the system leaves out. */
export function sheetClassFor({ documentName, type }: Documents & { type: string }): SheetClass | undefined {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheet;
}
