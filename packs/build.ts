import { packId } from "../scripts/pack-id.ts";
import { DEFAULT_RULES, startingItems, type Person } from "../src/rules/index.ts";
import names from "../lang/en/names.json" with { type: "json" };

/** Short ways to write pack documents. */

const NAMES: Record<string, string> = names.FOURFOLD.Name;
const say = (key: string): string => NAMES[key.replace("Name.", "")] ?? key;

export interface ItemSource {
  type: string;
  name: string;
  system: object;
}

export const aspect = (name: string, system: object = {}): ItemSource => ({ type: "aspect", name, system });
export const gear = (name: string, system: object = {}): ItemSource => ({ type: "extra", name, system });
export const trait = (name: string, rating: number): ItemSource => ({ type: "trait", name, system: { rating } });

const sorted = (items: ItemSource[]) => items.map((item, index) => ({ ...item, sort: (index + 1) * 100_000 }));

function starting(type: Person["type"], ratings: Record<string, number> = {}): ItemSource[] {
  return startingItems(DEFAULT_RULES, type, say).map(({ type: itemType, name, sort: _, ...system }) => ({
    type: itemType,
    name,
    system: { ...system, ...(system.key in ratings && { rating: ratings[system.key] }) },
  }));
}

export function character(name: string, pronouns: string, ratings: Record<string, number>, items: ItemSource[]) {
  return {
    type: "character",
    name,
    system: { pronouns, points: DEFAULT_RULES.refresh, refresh: DEFAULT_RULES.refresh },
    prototypeToken: { name, actorLink: true, disposition: 1 },
    items: sorted([...items, ...starting("character", ratings)]),
  };
}

export function npc(name: string, rating: number, items: ItemSource[]) {
  return {
    type: "npc",
    name,
    system: { rating },
    prototypeToken: { name },
    items: sorted([...items, ...starting("npc")]),
  };
}

export function situation(name: string, cards: Record<string, ItemSource[]>) {
  const entries = Object.entries(cards).map(([card, aspects]) => ({
    id: packId(`${name}/${card}`),
    name: card,
    aspects,
  }));
  return {
    type: "situation",
    name,
    system: { cards: entries.map(({ id, name: card }) => ({ id, name: card, zone: false, region: "" })) },
    items: sorted(
      entries.flatMap(({ id, aspects }) => aspects.map((each) => ({ ...each, system: { ...each.system, slot: id } }))),
    ),
  };
}
