import { startingItems, startingNumbers } from "./starting.ts";

/** What Foundry's data models would fill in. */
const BLANK = {
  character: { img: "", takenOut: false, notes: "", gmNotes: "", pronouns: "", owed: 0 },
  npc: { img: "", takenOut: false, notes: "", gmNotes: "", members: 1 },
  trait: { key: "", list: "", rating: 0 },
  stunt: {},
  track: { kind: "stress", key: "", boxes: 2, marked: [], shifts: 2 },
  extra: { gear: true, inHand: false, weapon: null, armour: 0, reach: "", shots: 0, fired: 0 },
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
