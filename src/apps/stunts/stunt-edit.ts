import * as v from "valibot";
import {
  isData,
  newStuntRow,
  placesFor,
  renamedIn,
  rowFor,
  type Stunt,
  stuntEffects,
  type StuntRow,
} from "../../rules/index.ts";
import { isInput } from "../base/elements.ts";

/** One change that the builder can make. A control carries it as JSON, in `data-stunt`. */
const editSchema = v.variant("do", [
  v.object({ do: v.literal("set"), row: v.number(), field: v.string() }),
  v.object({ do: v.literal("merge"), row: v.number() }),
  v.object({ do: v.literal("effect"), row: v.number() }),
  v.object({ do: v.literal("add") }),
  v.object({ do: v.literal("remove"), row: v.number() }),
  v.object({ do: v.literal("rename"), type: v.picklist(["trait", "track"]), old: v.string() }),
]);

export type StuntEdit = v.InferOutput<typeof editSchema>;

type Built = Pick<Stunt, "rows" | "used">;

/** A row with its trigger and its place among those that its effect can have. */
function tidied(row: StuntRow): StuntRow {
  const places = placesFor(row);
  return { ...row, on: places.includes(row.on) ? row.on : (places[0] ?? row.on) };
}

/** Another effect keeps the row's conditions and costs, and its trigger where it can. */
function withEffect(row: StuntRow, key: string): StuntRow {
  const { amount, trigger, instead, track } = rowFor(key);
  const effect = stuntEffects.get(key);
  const kept = row.effect !== "text" && effect?.triggers.includes(row.trigger);
  return { ...row, amount, instead, track, ...effect?.initial, effect: key, trigger: kept ? row.trigger : trigger };
}

/** A stunt after an edit, with the value of the control that made it. */
export function editedStunt({ rows, used }: Built, edit: StuntEdit, value: unknown): Built {
  const change = (at: number, to: (row: StuntRow) => StuntRow): Built => ({
    rows: rows.map((row, index) => (index === at ? tidied(to(row)) : row)),
    used,
  });
  switch (edit.do) {
    case "set":
      return change(edit.row, (row) => ({ ...row, [edit.field]: value }));
    case "merge":
      return change(edit.row, (row) => ({ ...row, ...(isData(value) && value) }));
    case "effect":
      return change(edit.row, (row) => withEffect(row, String(value)));
    case "add":
      return { rows: [...rows, tidied(withEffect(newStuntRow(), String(value)))], used };
    case "remove":
      return {
        rows: rows.filter((_, index) => index !== edit.row),
        used: used.flatMap((index) => (index === edit.row ? [] : index - Number(index > edit.row))),
      };
    case "rename":
      return { rows: renamedIn(rows, edit.type, edit.old, String(value)), used };
  }
}

/** The edit that a control of the builder stands for. A drop-down or a button holds its value as JSON. */
export function editAt(control: HTMLElement, raw: unknown): { edit: StuntEdit; value: unknown } {
  const edit = v.parse(editSchema, JSON.parse(control.dataset.stunt ?? ""));
  return { edit, value: isInput(control) ? raw : JSON.parse(String(raw) || "null") };
}
