import type { Say } from "../../engine/refusal.ts";
import type { World } from "../../engine/world.ts";
import { effect } from "../../rolls/effect.ts";
import { defenderBoost, grantBoost, type Blow, type Choice } from "../blow.ts";

export function overcomeChoices(world: World, blow: Blow, say: Say): Choice[] {
  const { outcomes, variants } = world.rules;
  const choice = (id: string, apply: Choice["apply"] = () => []): Choice => ({ id, label: say(`Choice.${id}`), apply });
  if (outcomes === "passFail") return [choice(blow.outcome === "fail" ? "fail" : "succeed")];
  switch (blow.outcome) {
    case "fail":
      return [
        choice("fail", (tx) => (variants.activeOpposition ? [] : defenderBoost(tx, blow))),
        choice("seriousCost", () => [effect("seriousCost")]),
      ];
    case "tie":
      return [
        choice("minorCost", () => [effect("minorCost")]),
        ...(variants.tieBoost
          ? [choice("failBoost", (tx) => [effect("failed"), ...grantBoost(tx, blow, "actor")])]
          : []),
      ];
    case "succeed":
      return [choice("succeed")];
    case "style":
      return [choice("style", (tx) => grantBoost(tx, blow, "actor"))];
  }
}
