import fs from "node:fs";
import { faceFor, picture, thingFor } from "../src/data/pictures.ts";
import { packId } from "../scripts/pack-id.ts";
import {
  DEFAULT_RULES,
  PRESETS,
  startingItems,
  startingTracks,
  type Person,
  type Rules,
  type StartingItem,
  rowFor,
  type StuntRow,
} from "../src/rules/index.ts";

/** Short ways to write pack documents. */

const LANG = new URL("../lang/en/", import.meta.url);
const NAMES: Record<string, string> = {};
for (const file of fs.readdirSync(LANG))
  Object.assign(NAMES, JSON.parse(fs.readFileSync(new URL(file, LANG), "utf8")).FOURFOLD?.Name);

export const say = (key: string): string => NAMES[key.replace("Name.", "")] ?? key;

export interface ItemSource {
  type: string;
  name: string;
  system: { description?: string; [field: string]: unknown };
}

export const aspect = (name: string, system: ItemSource["system"] = {}): ItemSource => ({
  type: "aspect",
  name,
  system,
});
export const gear = (name: string, system: ItemSource["system"] = {}): ItemSource => ({ type: "extra", name, system });
export const trait = (name: string, rating: number): ItemSource => ({ type: "trait", name, system: { rating } });

/** The three scales that ratings are on. Each is a folder in the packs. */
export const SCALES = {
  fourfold: { rules: PRESETS.fourfold, folderName: "Attributes and approaches", says: "For the Fourfold preset." },
  skills: {
    rules: PRESETS.core,
    folderName: "Skills",
    says: "For Fate Core, Fate Condensed, Classic Conflict and All at Once.",
  },
  accelerated: { rules: PRESETS.accelerated, folderName: "Accelerated approaches", says: "For Fate Accelerated." },
};

/** What the packs hold for one preset alone. Each is a folder too. */
export const GENRES = {
  urbanFantasy: { rules: PRESETS.urbanFantasy, folderName: "Urban Fantasy", says: "For the Urban Fantasy preset." },
  pulp: { rules: PRESETS.pulp, folderName: "Pulp Modes", says: "For the Pulp Modes preset." },
  horror: { rules: PRESETS.horror, folderName: "Horror", says: "For the Horror preset." },
};

export type Scale = (typeof SCALES)[keyof typeof SCALES];

export const paragraphs = (...texts: string[]): string => texts.map((text) => `<p>${text}</p>`).join("");

/** Puts an item in the folder of the rules that it is for. */
export const filed = ({ folderName }: { folderName: string }, item: ItemSource) => ({
  img: thingFor(item.type),
  ...item,
  folderName,
});

type Row = Partial<StuntRow>;
type Action = StuntRow["actions"][number];

export const stunt = (name: string, text: string, ...rows: Row[]): ItemSource => ({
  type: "stunt",
  name,
  system: { description: paragraphs(text), rows: rows.map((row) => rowFor(row.effect ?? "text", row)) },
});

/** `when` completes the words "Only when…". */
export const bonus = (name: string, key: string, action: Action, when: string, text: string, terms: Row = {}) =>
  stunt(name, text, { effect: "bonus", trait: key, actions: [action], when, ...terms });

export const swap = (name: string, key: string, instead: string, action: Action, when: string, text: string) =>
  stunt(name, text, { effect: "swap", trait: key, instead, actions: [action], when });

export const boxes = (name: string, track: string, text: string) =>
  stunt(name, text, { effect: "boxes", track, amount: 1 });

export const feat = (name: string, text: string, terms: Row) => stunt(name, text, terms);

/** The id by which the stunts of an extra name a track that it grants. */
export const grantId = (extra: string, name: string): string => packId(`gear/${extra}/${name}`);

export const grantsOf = (extra: string, granted: ItemSource[]) =>
  granted.map(({ type, name, system }) => ({ id: grantId(extra, name), type, name, data: JSON.stringify(system) }));

const sorted = (items: ItemSource[]) => items.map((item, index) => ({ ...item, sort: (index + 1) * 100_000 }));

const sourceOf = ({ type, name, sort: _, ...system }: StartingItem): ItemSource => ({ type, name, system });

function starting(
  type: Person["type"],
  ratings: Record<string, number> = {},
  rules: Rules = DEFAULT_RULES,
): ItemSource[] {
  return startingItems(rules, type, say).map((item) =>
    sourceOf(item.type === "trait" ? { ...item, rating: ratings[item.key] ?? item.rating } : item),
  );
}

/** The faces of those whose names suggest none. */
const FACES: Record<string, string> = {
  Wren: "hooded-figure",
  Bram: "beard",
  "Baron Osterley": "top-hat",
  "Odile Marsh": "cowled",
  "Tobias Finch": "steampunk-goggles",
  "Juniper Okoro": "robin-hood-hat",
  "Countess Perpetua": "carnival-mask",
  "Nell Ashgrove": "witch-face",
  "Dr Ines Calloway": "outback-hat",
  "Amos Reed": "winter-hat",
  "Debt Collector": "fedora",
  "Hired Duellist": "swordwoman",
  "Madam Sorrel": "flower-hat",
  "Clockwork Sentry": "robot-antennas",
};

const faceOf = (name: string): string => (FACES[name] ? picture("faces", FACES[name]) : faceFor(name));

export function character(
  name: string,
  pronouns: string,
  ratings: Record<string, number>,
  items: ItemSource[],
  notes = "",
  rules: Rules = DEFAULT_RULES,
) {
  return {
    type: "character",
    name,
    img: faceOf(name),
    system: { pronouns, notes, points: rules.refresh, refresh: rules.refresh },
    prototypeToken: { name, actorLink: true, disposition: 1 },
    items: sorted([...items, ...starting("character", ratings, rules)]),
  };
}

export function npc(name: string, rating: number, items: ItemSource[], stock = "") {
  return {
    type: "npc",
    name,
    system: { rating, stock },
    prototypeToken: { name },
    items: sorted([...items, ...starting("npc")]),
  };
}

/** An NPC as one of the rules' templates makes them. `traits` are names or keys, best first. */
export function fromTemplate(
  scale: Scale,
  role: string,
  name: string,
  traits: string[],
  items: ItemSource[],
  advice: string,
) {
  const { rules, says } = scale;
  const template = rules.npcs.find(({ key }) => key === role);
  if (!template) throw new Error(`${name}: these rules have no NPC template "${role}".`);
  const listed = new Set(rules.traits.flatMap((list) => list.traits.map(({ key }) => key)));
  const rated = traits.map((each, index) => ({
    type: "trait",
    name: listed.has(each) ? say(each) : each,
    system: {
      key: listed.has(each) ? each : "",
      rating: rules.npcOffset + (template.ratings[index] ?? template.ratings.at(-1) ?? 0),
    },
  }));
  return {
    type: "npc",
    name,
    img: faceOf(name),
    system: {
      role,
      rating: rules.npcOffset,
      members: template.members,
      gmNotes: paragraphs(advice, `<em>${says}</em>`),
    },
    prototypeToken: { name },
    items: sorted([...items, ...rated, ...startingTracks(rules, say, template).map(sourceOf)]),
  };
}

export function situation(name: string, backdrop: string, cards: Record<string, ItemSource[]>, system: object = {}) {
  const entries = Object.entries(cards).map(([card, aspects]) => ({
    id: packId(`${name}/${card}`),
    name: card,
    aspects,
  }));
  return {
    type: "situation",
    name,
    img: picture("backdrops", backdrop),
    system: { ...system, cards: entries.map(({ id, name: card }) => ({ id, name: card, zone: false, region: "" })) },
    items: sorted(
      entries.flatMap(({ id, aspects }) => aspects.map((each) => ({ ...each, system: { ...each.system, slot: id } }))),
    ),
  };
}
