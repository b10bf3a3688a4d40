import { whyClosed } from "../../data/settings.ts";
import { explain, say } from "../../data/words.ts";
import type { NewItem } from "../../importers/index.ts";
import { figure } from "../common/parts.ts";
import { fitted, type Queue, type Row } from "./queue.ts";

const TYPES = ["character", "npc"] as const;
const KINDS = ["aspect", "trait", "stunt", "extra", "track"] as const;

const ratingOf = (item: NewItem): number => (item.type === "trait" ? (item.system.rating ?? 0) : 0);
const nameOf = (item: NewItem): string =>
  item.type === "trait" ? `${item.name}\u00A0${figure(ratingOf(item))}` : item.name;

/** Names and numbers only: no HTML from the file, and none of its private notes, reaches the preview. */
function detailView(row: Row, taken: ReadonlySet<string>) {
  const { name, items, remarks, leftovers, portrait, system } = fitted(row);
  const lines = KINDS.map((kind) => {
    const names = items.filter(({ type }) => type === kind).toSorted((a, b) => ratingOf(b) - ratingOf(a));
    return { kind, label: say(`Import.Row.${kind}`), text: names.map(nameOf).join(" · ") };
  });
  return {
    lines: lines.filter(({ text }) => text),
    remarks: [...(taken.has(name) ? [say("Import.twin")] : []), ...remarks].join(" "),
    leftovers: leftovers.join(" · "),
    secrets: system.gmNotes !== "",
    portrait: portrait && { address: portrait, on: row.portrait },
  };
}

export function previewView({ rows, problems }: Queue, busy: boolean) {
  const taken = new Set(game.actors.filter(({ visible }) => visible).map(({ name }) => name));
  const count = rows.filter(({ included }) => included).length;
  const closed = whyClosed();
  return {
    problems,
    busy,
    many: rows.length > 1,
    why: closed ? explain(closed) : count === 0 && say("Import.nobody"),
    create: say(count === 1 ? "Import.createOne" : "Import.createMany", { count }),
    rows: rows.map((row) => ({
      key: row.key,
      name: fitted(row).name,
      source: say(`Import.Source.${row.character.source}`),
      included: row.included,
      tone: TYPES.indexOf(row.type),
      types: TYPES.map((type) => ({ type, label: say(`Import.${type}`), on: type === row.type })),
      detail: row.included && detailView(row, taken),
    })),
  };
}
