import * as v from "valibot";
import { currentRules } from "../data/settings.ts";
import { startingMarks } from "../rules/index.ts";

const Condition = v.looseObject({
  _id: v.string(),
  type: v.literal("track"),
  name: v.string(),
  system: v.looseObject({ kind: v.string(), startsMarked: v.boolean(), times: v.number() }),
});

/** The data of someone's new items, with the marks and the aspect of each condition that starts marked. */
export const withStartingMarks = (items: object[]): object[] =>
  items.flatMap((item): object[] => {
    const marked = v.is(Condition, item) ? startingMarks(currentRules(), item.system) : [];
    if (!v.is(Condition, item) || marked.length === 0) return [item];
    const { _id: slot, name, system } = item;
    const aspect = {
      _id: foundry.utils.randomID(),
      type: "aspect",
      name,
      system: { kind: "consequence", slot },
    } as const;
    return [{ ...item, system: { ...system, marked } }, aspect];
  });
