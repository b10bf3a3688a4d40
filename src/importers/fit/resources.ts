import { MOST_BOXES } from "../../rules/index.ts";
import type { ImportedTrack } from "../character.ts";
import type { Draft } from "./draft.ts";
import { addRuleSlot } from "./slots.ts";
import { keepInNotes, markedIndexes } from "./stress.ts";

/** Only what is fleeting clears by itself. */
export const resourceClearing = ({ recovery }: ImportedTrack): "scene" | "hand" =>
  recovery === "fleeting" ? "scene" : "hand";

/** Adds the rows of boxes that take no hit, as the world's own where it has them. A character also gets the rest of the world's. */
export function fitResources(draft: Draft, tracks: ImportedTrack[]): void {
  const free = new Set(draft.rules.resources.filter(({ shared }) => !shared));
  for (const track of tracks) {
    const { name, kind } = track;
    const boxes = Math.min(MOST_BOXES, track.boxes.length);
    const own = { ...draft.common(track), marked: markedIndexes(track) };
    const rule = [...free].find(
      (each) => track.extra === null && each.kind === kind && !each.startsMarked && draft.isNamed(each, name),
    );
    if (rule) {
      free.delete(rule);
      addRuleSlot(draft, rule, draft.newId(), { ...own, boxes, byRules: boxes === rule.boxes });
    } else
      draft.add({
        id: draft.newId(),
        type: "track",
        name,
        system: { ...own, kind, boxes, clears: resourceClearing(track) },
      });
    if (boxes < track.boxes.length) keepInNotes(draft, track);
  }
  if (draft.type === "character") for (const rule of free) addRuleSlot(draft, rule, draft.newId());
}
