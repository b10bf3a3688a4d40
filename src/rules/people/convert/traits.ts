import { isWritten, patch, pick, same, sameName, type Say } from "../../base/index.ts";
import { childrenOf } from "../../engine/index.ts";
import { handleOf, type Trait } from "../../model/index.ts";
import type { Rules } from "../../options/index.ts";
import { namedBy } from "../stunts/handles.ts";
import { type Conversion, nameUnder, pairUp, renameHandle, spelledOut } from "./pairs.ts";

/** Every trait of the rules, with its list and the name that users read. */
export const listedTraits = (rules: Rules, say: Say) =>
  rules.traits.flatMap(({ key: list, traits }) =>
    spelledOut(traits, say).map(({ key, name }) => ({ key, name, list })),
  );

/** How far a whole rating moves: one that is rolled alone, and is not on a list's own scale. */
const scaleShift = (from: Rules, to: Rules): number =>
  to.npcOffset - from.npcOffset || to.ladder.zero - from.ladder.zero;

const hasList = ({ traits }: Rules, list: string): boolean => traits.some(({ key }) => key === list);

function isNeeded({ tx, person }: Conversion, trait: Trait): boolean {
  const handle = handleOf(trait);
  return tx
    .children(person.ref)
    .some(
      (item) =>
        (item.type === "stunt" && item.rows.some((row) => namedBy(row, "trait").includes(handle))) ||
        (item.type === "track" && !item.byRules && item.follows === handle) ||
        (item.type === "trait" && !!item.grantedBy && item.key === handle),
    );
}

/** Makes each trait the rules' trait of its key or name, and keeps what a rating means. No rating is ever deleted. */
export function convertTraits(conversion: Conversion): void {
  const { tx, person, from, note } = conversion;
  const { rules, say } = tx;
  const all = childrenOf(tx, person.ref, "trait");
  const own = all.filter(({ grantedBy }) => !grantedBy);
  const [old, rows] = [listedTraits(from, say), listedTraits(rules, say)];
  const pairs = pairUp(rows, own);
  const npc = person.type === "npc";
  const shift = scaleShift(from, rules);
  const paired = rules.traits.length > 1;
  // A skill called Might is a whole rating, and not half of a pair, unless its owner has the other half too.
  const complete = new Set([...pairs.values()].map(({ list }) => list)).size === rules.traits.length;
  const successor = (list: string): string | undefined =>
    hasList(rules, list)
      ? list
      : [...pairs].find(([trait]) => trait.list === list && from.traits.length === rules.traits.length)?.[1].list;
  const lists = new Map(own.map(({ list }) => [list, list && successor(list)]));

  for (const trait of own) {
    const row = pairs.get(trait);
    const { name, rating } = trait;
    const handle = handleOf(trait);
    const whole = !trait.list || (npc && from.traits.length === 1 && hasList(from, trait.list));
    const joins = row && (!whole || (!npc && complete));
    const next = {
      key: row?.key ?? trait.key,
      name: row ? nameUnder(trait, row, old) : name,
      list: joins ? row.list : whole ? "" : (lists.get(trait.list) ?? trait.list),
      rating: !whole ? rating : rating + shift - (joins && paired ? rules.npcOffset : 0),
    };
    const wasListed = old.some(({ key, list }) => key === trait.key && list === trait.list);
    const returns = !hasList(from, trait.list) && hasList(rules, trait.list);
    const unlisted = !row && !whole && (wasListed || (returns && trait.key !== ""));
    const blank = next.rating === 0 && !trait.description && !isNeeded(conversion, trait);
    const standIn = !npc && !trait.list && isWritten(name, "Import.unskilled") && rules.traits.length === 1 && complete;
    if (blank && (standIn || (unlisted && hasList(rules, next.list)))) {
      tx.remove(trait);
      note("drops", name);
      continue;
    }
    if (!same(next, pick(trait, Object.keys(next)))) patch(tx.edit(trait), next);
    renameHandle(conversion, "trait", handle, handleOf({ ...trait, ...next }));
    if (next.name !== name) note("becomes", say("Convert.change", { from: name, to: next.name }));
    if (next.rating !== rating)
      note("rated", say("Convert.rating", { name: next.name, from: rating, to: next.rating }));
    if (unlisted) note(hasList(rules, next.list) ? "keeps" : "waits", `${name} ${rating}`);
  }
  // What an extra grants adds to the trait of its key.
  for (const trait of all.filter(({ grantedBy, key }) => grantedBy && key)) {
    const row = rows.find(({ key }) => key === trait.key) ?? rows.find(({ name }) => sameName(name, trait.name));
    if (row) patch(tx.edit(trait), { key: row.key, list: trait.list && row.list });
  }
  if (npc && shift !== 0) {
    note("rated", say("Convert.rating", { name: say("Trait.plain"), from: person.rating, to: person.rating + shift }));
    tx.edit(person).rating += shift;
  }
}
