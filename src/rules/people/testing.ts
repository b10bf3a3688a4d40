import { newStuntRow, noMaking } from "../model/index.ts";
import { newTrack } from "./harm/track.ts";
import { startingItems, startingNumbers } from "./starting.ts";

/** What Foundry's data models would fill in. */
const BLANK = {
  character: {
    img: "",
    takenOut: false,
    notes: "",
    gmNotes: "",
    pronouns: "",
    scale: 0,
    groups: [],
    levels: [],
    owed: 0,
    earned: { steps: 0, refresh: 0, cap: 0 },
    milestone: "",
    changed: false,
    ...noMaking(),
  },
  npc: {
    img: "",
    takenOut: false,
    notes: "",
    gmNotes: "",
    members: 1,
    fallen: 0,
    role: "",
    stock: "",
    copyOf: "",
    obstacle: null,
    bigBad: null,
    scale: 0,
    groups: [],
    levels: [],
    thing: "",
    locked: false,
  },
  trait: { key: "", list: "", rating: 0 },
  stunt: { rows: [newStuntRow()], used: [], price: 1 },
  track: newTrack({ name: "track" }),
  extra: {
    gear: true,
    inHand: false,
    weapon: null,
    armour: 0,
    rating: null,
    reach: "",
    shots: 0,
    fired: 0,
    price: 0,
    grants: [],
  },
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
