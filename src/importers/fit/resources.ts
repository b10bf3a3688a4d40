import { MOST_BOXES, nameOf, trackFromRow, type TrackRow, trackRows, withTrackSets } from "../../rules/index.ts";
import type { ImportedTrack } from "../character.ts";
import type { Draft } from "./draft.ts";
import { keepInNotes, markedIndexes, ownRolls } from "./stress.ts";

/** Only what is fleeting clears by itself. */
export const resourceClearing = ({ recovery }: ImportedTrack): "scene" | "hand" =>
  recovery === "fleeting" ? "scene" : "hand";

/**
 * Gives a character the world's tracks that take no hit. A row of boxes by one's name is that one, with its own length and
 * marks, and one called Wealth is wealth in any world. Returns the rows that are stress or countdowns.
 */
export function fitResources(draft: Draft, rows: ImportedTrack[]): ImportedTrack[] {
  const rest = new Set(rows);
  const add = (rule: TrackRow, always: boolean, known: boolean): void => {
    const { type, name, sort: _, ...terms } = trackFromRow(rule, draft.say);
    const row = terms.kind === "pool" ? undefined : [...rest].find((each) => draft.isNamed(rule, each.name));
    if (!row) return always ? draft.add({ id: draft.newId(), type, name, system: terms }) : undefined;
    rest.delete(row);
    const boxes = row.boxes.slice(0, MOST_BOXES);
    const marked = boxes.flatMap((box, index) => (box.marked === terms.startsMarked ? [] : index));
    const own = {
      boxes: boxes.length,
      marked,
      key: known ? rule.key : "",
      byRules: known && boxes.length === terms.boxes,
    };
    draft.add({
      id: draft.newId(),
      type,
      name,
      system: { ...terms, ...draft.common(row), ...own, ...ownRolls(row, rule) },
    });
  };
  const { rules } = draft;
  for (const rule of rules.resources) if (!rule.shared) add(rule, draft.type === "character", true);
  const [wealth] = withTrackSets({ ...rules, resources: [] }, "wealth").resources;
  if (wealth && !trackRows(rules).some((rule) => draft.isNamed(rule, nameOf(wealth, draft.say))))
    add(wealth, false, false);
  for (const row of rest) {
    if (row.kind !== "tally" && row.kind !== "wealth") continue;
    const boxes = Math.min(MOST_BOXES, row.boxes.length);
    const system = {
      ...draft.common(row),
      kind: row.kind,
      boxes,
      marked: markedIndexes(row),
      clears: resourceClearing(row),
      ...ownRolls(row),
    };
    draft.add({ id: draft.newId(), type: "track", name: row.name, system });
    if (boxes < row.boxes.length) keepInNotes(draft, row);
    rest.delete(row);
  }
  return [...rest];
}
