import { recogniseInAny, type Say, textsFor, type WrittenPlace } from "../base/index.ts";
import type { Rules } from "./options.ts";

// The rules' own words are found again by their text, and that text is copied to cards, the ledger and the story. So a user's
// text that happens to be one of them is stored between two zero-width spaces, which no pattern matches and every copy keeps.

const FENCE = "\u200B";

/** The rules' words that can stand where a user's text does, by what that text names. */
const RIVALS = {
  aspect: ["aspect", "action", "track"],
  title: ["aspect", "scene", "side", "item"],
  extra: ["item"],
  rating: ["item", "name"],
} as const;

const isSlotName = (rules: Rules, text: string): boolean =>
  rules.consequences.some(({ key, name }) => name === text || textsFor(`Name.${key}`).includes(text));

function isRival(rules: Rules, text: string, place: WrittenPlace | "track"): boolean {
  if (place === "track") return isSlotName(rules, text);
  return recogniseInAny(text, place).some(({ data: { slot } }) => !slot || isSlotName(rules, slot));
}

/** What to store for a user's text, so that nobody reads it in another language. Nearly always, that is the text itself. */
export function asTyped(rules: Rules, text: string, names: keyof typeof RIVALS): string {
  const bare = text.replace(/^\u200B([^\u200B]*)\u200B/, "$1");
  const line = bare.trim();
  return line && RIVALS[names].some((place) => isRival(rules, line, place)) ? FENCE + line + FENCE : bare;
}

/** The same for an item's name. A trait or track that is given back the name of its key is the rules' again. */
export function typedName(rules: Rules, item: { type: string; key?: unknown }, name: string, say: Say): string {
  if (item.type === "aspect" || item.type === "extra") return asTyped(rules, name, item.type);
  if (item.type === "stunt" || (typeof item.key === "string" && item.key && name === say(`Name.${item.key}`)))
    return name;
  return asTyped(rules, name, "rating");
}
