import { actorRef, itemRef } from "../base/index.ts";
import type { Tx } from "../engine/index.ts";
import { newNpc, noMaking, type Pc } from "../model/index.ts";
import { groupingOf } from "../options/index.ts";
import { startingItems } from "./starting.ts";

/** Makes a new character as the rules give them, with the first of their modes. It is for a preview, which is thrown away. */
export function samplePc(tx: Tx): Pc {
  const { rules } = tx;
  const ref = actorRef(tx.newId());
  const modes = groupingOf(rules).levels ? rules.groups.list.slice(0, rules.groups.ratings.length) : [];
  const pc = tx.create<Pc>({
    ...newNpc(ref, ""),
    ...noMaking(),
    type: "character",
    pronouns: "",
    points: rules.refresh,
    refresh: rules.refresh,
    owed: 0,
    earned: { steps: 0, refresh: 0, cap: 0 },
    milestone: "",
    changed: false,
    groups: modes.map(({ key }, index) => ({
      key,
      name: "",
      traits: [],
      rating: rules.groups.ratings[index] ?? 0,
      toSecond: 0,
    })),
  });
  for (const item of startingItems(rules, "character", tx.say)) tx.create({ ...item, ref: itemRef(ref, tx.newId()) });
  return pc;
}
