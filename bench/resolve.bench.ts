import { METHODS, resolveExchange, type ExchangeLink } from "../src/rules/index.ts";
import { cpuTime, type Reading } from "./measure.ts";

const COUNT = 500;

const actions = Array.from({ length: COUNT }, (_, index) => ({ id: `action ${index}`, total: (index * 7) % 13 }));

/** Links each action to the `reach` that follow it. One link in `rarity` stops one way, and the rest oppose. */
function linksOf(reach: number, rarity: number): ExchangeLink[] {
  return actions.flatMap(({ id: from }, index) =>
    actions
      .slice(index + 1, index + 1 + reach)
      .map(({ id: to }, step) => ({ kind: (index + step) % rarity === 0 ? "stops" : "oppose", from, to })),
  );
}

export default function measure(): Reading[] {
  return [linksOf(2, 4), linksOf(COUNT, 1000)].flatMap((links) =>
    METHODS.map((method) => ({
      name: `${COUNT} actions settled by ${method}, with ${links.length.toLocaleString("en")} links`,
      value: cpuTime(() => resolveExchange({ method, actions, links })),
      budget: 10,
      unit: "ms",
    })),
  );
}
