import { grouped, idOf, kindOf, parentOf, pick, type Ref, RULEBOOK, same, type Say } from "../../base/index.ts";
import {
  type Change,
  childrenOf,
  type Entity,
  find,
  isType,
  type Listeners,
  need,
  type Tx,
  type World,
} from "../../engine/index.ts";
import { groupedRating, groupsOf, type Growth, handleOf, type Pc, STORY } from "../../model/index.ts";
import { nameOf } from "../../options/index.ts";
import { kindOfTrack } from "../../people/harm/track.ts";

// A character's history. It is written from what each command has changed, so that no other rule need know of it.

type Line = Omit<Growth, "session">;

const line = (kind: Growth["kind"], fields: Partial<Line> = {}): Line => ({
  kind,
  item: "",
  name: "",
  from: "",
  to: "",
  ...fields,
});

export function sessionNumber(world: World): number {
  const chapter = world.children(STORY).at(-1);
  if (chapter?.type !== "chapter") return 0;
  world.relyOn?.(chapter.ref, "number");
  return chapter.number;
}

function itemLines(before: Entity | undefined, after: Entity | undefined): Line[] {
  const entity = after ?? before;
  if (!isType(entity, "trait", "aspect", "stunt", "extra") || entity.grantedBy) return [];
  const item = idOf(entity.ref);
  if (entity.type === "trait") {
    const [from, to] = [before, after].map((each) => String(each?.type === "trait" ? each.rating : 0));
    return from === to ? [] : [line("trait", { item, name: entity.name, from: from ?? "", to: to ?? "" })];
  }
  if (entity.type === "aspect" ? entity.kind !== "aspect" || entity.hidden : entity.type === "extra" && entity.gear)
    return [];
  const [from = "", to = ""] = [before, after].map((each) => (each && "name" in each ? each.name : ""));
  return from === to ? [] : [line(entity.type, { item, from, to })];
}

/** The ratings of someone's modes, and of the traits that they have bought levels in. */
function modeLines(world: World, before: Pc, after: Pc, say: Say): Line[] {
  const ratings = (pc: Pc) => new Map(groupsOf(world, pc).map((group) => [nameOf(group, say), String(group.rating)]));
  const [old, now] = [ratings(before), ratings(after)];
  const groups = [...new Set([...old.keys(), ...now.keys()])].map((name) =>
    line("group", { name, from: old.get(name) ?? "", to: now.get(name) ?? "" }),
  );
  const traits = (same(before.levels, after.levels) ? [] : childrenOf(world, after.ref, "trait")).map((trait) => {
    const rated = (pc: Pc): string =>
      String(groupedRating(world, pc, groupsOf(world, pc), { ...trait, handle: handleOf(trait) }));
    return line("trait", { item: idOf(trait.ref), name: trait.name, from: rated(before), to: rated(after) });
  });
  return [...groups, ...traits].filter(({ from, to }) => from !== to);
}

/** What a change to a character, or to an item of theirs, adds to their history. */
export function growthLines(world: World, before: Entity | undefined, after: Entity | undefined, say: Say): Line[] {
  if (before?.type !== "character" || after?.type !== "character") return itemLines(before, after);
  const [from, to] = [String(before.refresh), String(after.refresh)];
  const regrouped = !same(before.groups, after.groups) || !same(before.levels, after.levels);
  return [
    ...(from === to ? [] : [line("refresh", { from, to })]),
    ...(regrouped ? modeLines(world, before, after, say) : []),
  ];
}

export function noteGrowth(tx: Tx, pc: Pc, kind: Growth["kind"], fields: Partial<Line> = {}): void {
  tx.edit(pc).history.push({ ...line(kind, fields), session: sessionNumber(tx) });
}

/** Ends someone's making, and with that begins their history. */
export function finishDraft(tx: Tx, pc: Pc): void {
  tx.relyOn(pc.ref, "draft");
  if (!pc.draft) return;
  tx.edit(pc).draft = false;
  noteGrowth(tx, pc, "began");
}

/** One thing that goes as another of its kind comes is one line. An extreme consequence leaves a scar in that way. */
function paired(lines: Line[], scarred: boolean): Line[] {
  const gone = lines.find(({ kind, to }) => !to && (kind === "aspect" || kind === "stunt"));
  const come = lines.find(({ kind, from }) => !from && kind === (scarred ? "aspect" : gone?.kind));
  if (!come) return lines;
  const both: Line = { ...come, kind: scarred ? "scar" : come.kind, from: gone?.from ?? "" };
  return lines.flatMap((each) => (each === gone ? [] : each === come ? both : each));
}

const isExtremeTaken = ({ after, fields }: Change): boolean =>
  after?.type === "track" &&
  fields.includes("marked") &&
  after.marked.length > 0 &&
  kindOfTrack(after)?.absorbs === "lastResort";

export const growthListeners: Listeners = {
  commandDone(tx, { changes }) {
    // New rules change how a character is written down, and not who they are.
    if (changes.some(({ ref }) => ref === RULEBOOK)) return;
    const owned = changes.filter(({ ref }) => kindOf(ref) === "Item" || kindOf(ref) === "Actor");
    const ownerOf = ({ ref }: Change): Ref => (kindOf(ref) === "Item" ? parentOf(ref) : ref);
    for (const [ref, own] of grouped(owned, ownerOf)) {
      const pc = find(tx, ref, "character");
      const lines = pc ? own.flatMap(({ before, after }) => growthLines(tx, before, after, tx.say)) : [];
      if (!pc || lines.length === 0) continue;
      tx.relyOn(ref, "draft");
      for (const each of pc.draft ? [] : paired(lines, own.some(isExtremeTaken))) noteGrowth(tx, pc, each.kind, each);
    }
  },

  sessionBegan(tx, { people }) {
    for (const person of people) if (person.type === "character") finishDraft(tx, need(tx, person.ref, "character"));
  },
};

/** A character's `edits` after a change on their sheet. Changing one thing twice running is one line, or none. */
export function withEdit(world: World, pc: Pc, lines: Line[]): Pc["edits"] {
  const at = { session: sessionNumber(world), after: pc.history.length };
  return lines.reduce((edits, next) => {
    const last = edits.at(-1);
    const goesOn =
      last && same(pick(last, ["kind", "item", "session", "after"]), { kind: next.kind, item: next.item, ...at });
    if (!goesOn) return [...edits, { ...next, ...at }];
    return [...edits.slice(0, -1), ...(last.from === next.to ? [] : [{ ...next, ...at, from: last.from }])];
  }, pc.edits);
}

/** All that has changed about a character, oldest first. */
export const historyOf = ({ history, edits }: Pc): Growth[] =>
  [
    ...history.map((each, index) => ({ each, place: index + 0.5 })),
    ...edits.map((each) => ({ each, place: each.after })),
  ]
    .toSorted((a, b) => a.place - b.place)
    .map(({ each }) => each);
