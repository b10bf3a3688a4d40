import { isWritten, sameName, type Say } from "../../base/index.ts";
import type { Tx } from "../../engine/index.ts";
import type { Person } from "../../model/index.ts";
import { nameOf, type Rules } from "../../options/index.ts";
import { renamedIn } from "../stunts/handles.ts";

/** One thing that a change of rules does to someone: a key under `FOURFOLD.Convert`, and what it is done to. */
export interface Alteration {
  key: "gains" | "becomes" | "rated" | "keeps" | "drops" | "waits" | "marks" | "boxes" | "off";
  thing: string;
}

/** One person on their way from one set of rules to those of `tx`. */
export interface Conversion {
  tx: Tx;
  person: Person;
  from: Rules;
  note: (key: Alteration["key"], thing: string) => void;
}

/** The pairs of a rule's row and the item that is the same one: by key, or else by name. Each is paired once. */
export function pairUp<Row extends { key: string; name: string }, Held extends { key: string; name: string }>(
  rows: readonly Row[],
  items: readonly Held[],
): Map<Held, Row> {
  const pairs = new Map<Held, Row>();
  const tests = [(a: Row, b: Held) => a.key === b.key, (a: Row, b: Held) => sameName(a.name, b.name)];
  let left = rows;
  for (const fits of tests) {
    left = left.filter((row) => {
      const item = items.find((each) => !pairs.has(each) && fits(row, each));
      if (item) pairs.set(item, row);
      return !item;
    });
  }
  return pairs;
}

/** The rules' rows, with the names that users read. */
export const spelledOut = <Row extends { key: string; name: string }>(rows: readonly Row[], say: Say): Row[] =>
  rows.map((row) => ({ ...row, name: nameOf(row, say) }));

/** An item follows a rule that is renamed, unless its owner has given it a name of their own. */
export function nameUnder(
  item: { key: string; name: string },
  row: { name: string },
  old: { key: string; name: string }[],
): string {
  const was = old.find(({ key }) => key === item.key)?.name;
  const given = item.name === was || isWritten(item.name, `Name.${item.key}`);
  return given || sameName(item.name, row.name) ? row.name : item.name;
}

/** Points someone's stunts and tracks at an item's new handle. */
export function renameHandle({ tx, person }: Conversion, type: "trait" | "track", old: string, handle: string): void {
  if (old === handle) return;
  if (type === "trait") {
    const { groups, levels } = tx.edit(person);
    for (const group of groups) group.traits = group.traits.map((each) => (each === old ? handle : each));
    for (const level of levels) if (level.trait === old) level.trait = handle;
  }
  for (const item of tx.children(person.ref)) {
    if (item.type === "stunt") tx.edit(item).rows = renamedIn(item.rows, type, old, handle);
    else if (type === "trait" && item.type === "track" && item.follows === old) tx.edit(item).follows = handle;
  }
}
