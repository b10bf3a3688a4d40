import { isGraded, type Say } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import { outcomeNote } from "../model/index.ts";
import { type ActionResult, type Choice, defenderBoost, grantBoost } from "./result.ts";

export function overcomeChoices(world: World, result: ActionResult, say: Say): Choice[] {
  const { variants } = world.rules;
  const choice = (id: string, apply: Choice["apply"] = () => []): Choice => ({ id, label: say(`Choice.${id}`), apply });
  if (!isGraded(world.rules)) return [choice(result.outcome === "fail" ? "fail" : "succeed")];
  switch (result.outcome) {
    case "fail":
      return [
        choice("fail", (tx) => (variants.activeOpposition ? [] : defenderBoost(tx, result))),
        choice("seriousCost", () => [outcomeNote("seriousCost")]),
      ];
    case "tie":
      return [
        choice("minorCost", () => [outcomeNote("minorCost")]),
        ...(variants.tieBoost
          ? [choice("failBoost", (tx) => [outcomeNote("failed"), ...grantBoost(tx, result, "actor")])]
          : []),
      ];
    case "succeed":
      return [choice("succeed")];
    case "style":
      return [choice("style", (tx) => grantBoost(tx, result, "actor"))];
  }
}
