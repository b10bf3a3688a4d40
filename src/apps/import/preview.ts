import { currentRules, whyClosed } from "../../data/settings.ts";
import { explain, say } from "../../data/words.ts";
import type { NewItem } from "../../importers/index.ts";
import { exportMacro } from "../../importers/macro.ts";
import type { Rules } from "../../rules/index.ts";
import { figure } from "../base/words.ts";
import { lastMoveView, moveView } from "./move-view.ts";
import { fitted, type Queue, type Row } from "./queue.ts";
import { mayMove } from "./record.ts";
import { hasWork } from "./run-move.ts";
import { PERSON_TYPES, typeChoices } from "./type-choices.ts";

const KINDS = ["aspect", "trait", "stunt", "extra", "track"] as const;

const ratingOf = (item: NewItem): number => (item.type === "trait" ? (item.system.rating ?? 0) : 0);
const itemName = (item: NewItem): string =>
  item.type === "trait" ? `${item.name}\u00A0${figure(ratingOf(item))}` : item.name;

/** Names and numbers only: no HTML from the file, and none of its private notes, reaches the preview. */
function detailView(row: Row, rules: Rules, taken: ReadonlySet<string>) {
  const { name, items, remarks, leftovers, portrait, system } = fitted(row, rules);
  const lines = KINDS.map((kind) => {
    const names = items.filter(({ type }) => type === kind).toSorted((a, b) => ratingOf(b) - ratingOf(a));
    return { kind, label: say(`Import.Row.${kind}`), text: names.map(itemName).join(" · ") };
  });
  return {
    lines: lines.filter(({ text }) => text),
    remarks: [...(taken.has(name) ? [say("Import.twin")] : []), ...remarks].join(" "),
    leftovers: leftovers.join(" · "),
    secrets: system.gmNotes !== "",
    portrait: portrait && { address: portrait, on: row.portrait },
  };
}

/** `progress` is that of a move under way, whose preview stands still meanwhile. */
export function importView({ rows, problems, move }: Queue, busy: boolean, progress?: { done: number; total: number }) {
  if (progress) return { progress: { ...progress, text: say("MoveIn.progress", progress) } };
  const rules = move?.house.rules ?? currentRules();
  const last = lastMoveView();
  const idle = move && !last?.cut && !hasWork(move) ? say("MoveIn.nothing") : !move && say("Import.nobody");
  const taken = new Set(game.actors.filter(({ visible }) => visible).map(({ name }) => name));
  const count = rows.filter(({ included }) => included).length;
  const closed = whyClosed();
  return {
    problems,
    busy,
    many: rows.length > 1,
    last,
    chosen: rows.length > 0 || !!move,
    macro: mayMove() && exportMacro(say),
    move: move && moveView(move),
    why: closed ? explain(closed) : count === 0 && idle,
    create: move ? say(last?.cut ? "MoveIn.finish" : "MoveIn.create") : say("Import.create", { count }),
    rows: rows.map((row) => ({
      key: row.key,
      name: fitted(row, rules).name,
      again: row.again && !row.included,
      source: say(`Import.Source.${row.character.source}`),
      included: row.included,
      tone: PERSON_TYPES.indexOf(row.type),
      types: typeChoices(row.type),
      detail: row.included && detailView(row, rules, taken),
    })),
  };
}
