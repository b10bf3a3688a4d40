import { CAMPAIGN, isMultilingual, isWritten, recognise, type Say, type WrittenPlace } from "../base/index.ts";
import type { Card, Entity, LedgerLine } from "../engine/index.ts";
import {
  type Entry,
  type Growth,
  kindOfCard,
  type OutcomeNote,
  type Retell,
  type RollCard,
  type Side,
  type Telling,
} from "../model/index.ts";
import { nameOf, type Rules } from "../options/index.ts";

// The rules store their own words as plain text, in the language of whoever wrote them. This finds the key and the values
// again, only in the places where the rules write that string, and says them in the reader's language. `asTyped` keeps a
// user's text from being taken for one.

interface Reader {
  rules: Rules;
  say: Say;
}

/** The strings that these rules take their names from, and the names that the GM gave instead. */
interface RuleNames {
  keys: Set<string>;
  own: Set<string>;
}

const ruleNames = new WeakMap<Rules, RuleNames>();

function namesUnder(rules: Rules): RuleNames {
  const known = ruleNames.get(rules);
  if (known) return known;
  const names: RuleNames = { keys: new Set(), own: new Set() };
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if ("key" in value && "name" in value && typeof value.key === "string" && typeof value.name === "string") {
      if (value.name) names.own.add(value.name);
      else names.keys.add(`Name.${value.key}`);
    }
    for (const inner of Object.values(value)) visit(inner);
  };
  visit(rules);
  ruleNames.set(rules, names);
  return names;
}

/** A name that is stored without its key. It is undefined unless it is one of these rules' names. */
function ruleName({ rules, say }: Reader, text: string): string | undefined {
  const { keys, own } = namesUnder(rules);
  if (own.has(text)) return text;
  const found = recognise(text, "name").find(({ key }) => keys.has(key));
  return found && (say(found.key) || text);
}

function retell(reader: Reader, text: string, place: WrittenPlace): string {
  const { rules, say } = reader;
  for (const { key, data } of text ? recognise(text, place) : []) {
    const slot = data.slot && ruleName(reader, data.slot);
    if (data.slot && !rules.consequences.some((row) => nameOf(row, say) === slot)) continue;
    const name = retell(reader, data.name ?? "", key === "Harm.treating" ? "aspect" : "person");
    return say(key, { ...data, slot: slot ?? "", name }) || text;
  }
  return text;
}

/** A trait or track reads as its key does, unless it has been given a name of its own. */
function keyedName(reader: Reader, { key, name }: { key: string; name: string }): string {
  if (namesUnder(reader.rules).own.has(name)) return name;
  if (!key) return retell(reader, name, "item");
  return (isWritten(name, `Name.${key}`) && reader.say(`Name.${key}`)) || name;
}

/** A condition's aspect has its track's name. */
function aspectName(reader: Reader, text: string, isConsequence: boolean): string {
  const slot =
    isConsequence && reader.rules.consequences.find(({ key, name }) => !name && isWritten(text, `Name.${key}`));
  return (slot && nameOf(slot, reader.say)) || retell(reader, text, "aspect");
}

/** The same object if nothing differs, as is usual, so that a redraw copies nothing. */
function changed<T extends object>(thing: T, fields: NoInfer<Partial<T>>): T {
  for (const field in fields) if (fields[field] !== thing[field]) return { ...thing, ...fields };
  return thing;
}

export function retellEach<T>(things: T[], each: (thing: T) => T): T[];
export function retellEach<T>(things: readonly T[], each: (thing: T) => T): readonly T[];
export function retellEach<T>(things: readonly T[], each: (thing: T) => T): readonly T[] {
  const retold = things.map(each);
  return retold.every((thing, index) => thing === things[index]) ? things : retold;
}

const retellSide = (reader: Reader, side: Side): Side =>
  changed(side, {
    name: side.who ? side.name : retell(reader, retell(reader, side.name, "side"), "aspect"),
    traits: retellEach(side.traits, (trait) => changed(trait, { name: keyedName(reader, trait) })),
  });

function retellEntry(reader: Reader, entry: Entry): Entry {
  const { kind, label, payer, payerName } = entry;
  const isAspect = kind === "invoke" || kind === "obvious";
  return changed(entry, {
    label: kind === "stunt" ? label : retell(reader, label, isAspect ? "aspect" : "label"),
    payerName: payer === CAMPAIGN || !payer.includes(".") ? retell(reader, payerName, "side") : payerName,
  });
}

function retellNote(reader: Reader, note: OutcomeNote): OutcomeNote {
  const { kind, text } = note;
  if (kind === "block") return changed(note, { text: retell(reader, text, "action") });
  if (kind === "surprise" || kind === "noSurprise") return changed(note, { text: retell(reader, text, "side") });
  if (kind === "circumstance") return changed(note, { text: retell(reader, text, "label") });
  return changed(note, { text: aspectName(reader, text, kind === "consequence") });
}

function retellRoll<C extends RollCard>(reader: Reader, card: C): C {
  const sides = retellEach(card.sides, (side) => retellSide(reader, side));
  const entries = retellEach(card.entries, (entry) => retellEntry(reader, entry));
  const effects = retellEach(card.effects, (note) => retellNote(reader, note));
  const same = sides === card.sides && entries === card.entries && effects === card.effects;
  return same ? card : { ...card, sides, entries, effects };
}

export function retellCard(reader: Reader, stored: Card): Card {
  if (!isMultilingual()) return stored;
  const again: Retell = (text, place) =>
    place === "name" ? (ruleName(reader, text) ?? text) : retell(reader, text, place);
  const card = kindOfCard(stored).retell?.(stored, again) ?? stored;
  return "sides" in card ? retellRoll(reader, card) : card;
}

const NAMED_BY_RULES = new Set<Telling["kind"]>(["consequence", "untreated", "healing", "treated"]);

function retellTelling(reader: Reader, told: Telling): Telling {
  const { kind, name, aspect, aside } = told;
  const traits = kind === "scene" || kind === "made" || !aside ? [] : aside.split(" + ");
  return changed(told, {
    name: kind === "scene" || kind === "contest" ? retell(reader, name, kind === "scene" ? "scene" : "side") : name,
    aspect:
      kind === "milestone"
        ? (ruleName(reader, aspect) ?? aspect)
        : aspectName(reader, aspect, NAMED_BY_RULES.has(kind)),
    aside: traits.map((trait) => ruleName(reader, trait) ?? retell(reader, trait, "item")).join(" + ") || aside,
  });
}

export const retellLine = (reader: Reader, line: LedgerLine): LedgerLine =>
  changed(line, {
    name: line.purse === CAMPAIGN ? retell(reader, line.name, "side") : line.name,
    detail: retell(reader, line.detail, "aspect"),
  });

function retellGrowth<Line extends Growth>(reader: Reader, line: Line): Line {
  const isNamed = line.kind === "trait" || line.kind === "group" || line.kind === "milestone";
  const name = (isNamed && ruleName(reader, line.name)) || line.name;
  const to = line.kind === "scar" ? retell(reader, line.to, "aspect") : line.to;
  return name === line.name && to === line.to ? line : { ...line, name, to };
}

/** Anything but a card. */
export function retellEntity(reader: Reader, entity: Entity): Entity {
  if (!isMultilingual()) return entity;
  switch (entity.type) {
    case "campaign":
      return changed(entity, {
        parked: retellEach(entity.parked, (each) => changed(each, { name: retell(reader, each.name, "scene") })),
      });
    case "character":
      return changed(entity, {
        history: retellEach(entity.history, (line) => retellGrowth(reader, line)),
        edits: retellEach(entity.edits, (line) => retellGrowth(reader, line)),
      });
    case "trait":
    case "track":
      return changed(entity, { name: keyedName(reader, entity) });
    case "aspect":
      return changed(entity, { name: aspectName(reader, entity.name, entity.kind === "consequence") });
    case "extra":
      return changed(entity, { name: retell(reader, entity.name, "item") });
    case "situation":
      return changed(entity, { name: retell(reader, entity.name, "scene") });
    case "combatant":
      return changed(entity, {
        block: entity.block && changed(entity.block, { text: retell(reader, entity.block.text, "action") }),
      });
    case "beat":
      return changed(entity, {
        told: retellTelling(reader, entity.told),
        veiled: entity.veiled && retellTelling(reader, entity.veiled),
      });
    default:
      return entity;
  }
}
