import { pick } from "../base/index.ts";
import { newNpc, newStuntRow, noMaking } from "../model/index.ts";
import { newExtra } from "./extra.ts";
import { newTrack } from "./harm/track.ts";
import { startingItems, startingNumbers } from "./starting.ts";

const unplaced = ({ ref: _, name: __, ...fields }) => fields;

/** What Foundry's data models would fill in. */
const BLANK = {
  character: {
    ...pick(newNpc("", ""), ["img", "takenOut", "notes", "gmNotes", "arrears", "scale", "groups", "levels"]),
    pronouns: "",
    owed: 0,
    earned: { steps: 0, refresh: 0, cap: 0 },
    milestone: "",
    changed: false,
    ...noMaking(),
  },
  npc: unplaced(newNpc("", "")),
  trait: { key: "", list: "", rating: 0 },
  stunt: { rows: [newStuntRow()], used: [], price: 1 },
  track: newTrack({ name: "track" }),
  extra: unplaced(newExtra("", "")),
};

export const blankItem = (type) => ({
  type,
  name: type,
  sort: 0,
  description: "",
  grantedBy: "",
  ...structuredClone(BLANK[type]),
});

export function blankPerson(rules, type, say) {
  return { person: { type, ...BLANK[type], ...startingNumbers(rules, type) }, items: startingItems(rules, type, say) };
}
