import { findNamed, refuse, type Say } from "../base/index.ts";
import type { Rules } from "../options/index.ts";
import { spelledOut } from "./convert/pairs.ts";
import { listedTraits } from "./convert/traits.ts";

const MOST_TYPED = 30;

const NUMBER = String.raw`(?<sign>[+−–-]?)\s?(?<digits>\d+)`;
const WORD = String.raw`(?<word>\p{L}+)`;

/** The ways that the SRDs and people write a rating. One that comes first also holds for the names after it. */
const FORMS = [
  // Good (+3) Shoot; Skilled (+2) at: Sneaking
  String.raw`(?<leads>)(?:${WORD}\s*)?\(${NUMBER}\)(?:\s+(?:at|in)\b)?[\s:]*(?<name>[^\s:].*)`,
  // +2 Notice; Good +3 Shoot
  String.raw`(?<leads>)(?:${WORD}\s+)?(?=[+−–-])${NUMBER}[\s:]+(?<name>.+)`,
  // Fight (+3)
  String.raw`(?<name>.*?)[\s:]*\(${NUMBER}\)`,
  // Fight +3; Fight: 3; Stealth-1, but not AK-47
  String.raw`(?<name>.*?)(?:[\s:]+|(?=[+−])|(?=[–-]\d$))${NUMBER}`,
].map((form) => new RegExp(`^${form}$`, "u"));

interface TypedRating {
  name: string;
  /** On the world's scale, or undefined if none was given. */
  rating: number | undefined;
}

/** What is left of a rating that was not understood. */
const STRAY = /[+−]\s?\d|(?:^|\s)[–-]\d|\([^)]*\d|^\d+\s/u;

/**
 * Reads a line such as "Good (+3) Shoot, Notice +2, Brawling". A signed number or a ladder word is a rating as Fate gives
 * it, and moves by the rules' offset. A bare number is taken as it is. Refuses what it cannot read, and quotes it.
 */
export function readRatings(rules: Rules, line: string, say: Say): TypedRating[] {
  const parts = line.split(/[,;]/u).flatMap((part) => part.trim().replace(/^and\s+|\.$/gu, "") || []);
  if (parts.length > MOST_TYPED) refuse("tooManyTraits", { limit: MOST_TYPED });
  const listed = listedTraits(rules, say);
  const isListed = (name: string): boolean => !!findNamed(listed, name);
  const rungs = spelledOut(rules.ladder.rungs, say);
  const rungOf = (word: string) => findNamed(rungs, word)?.value;
  let running: number | undefined;

  return parts.flatMap((text) => {
    const found = FORMS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
    const { sign = "", digits, word = "" } = found;
    let { name = text } = found;
    let leads = found.leads !== undefined;
    let step = digits ? (sign && sign !== "+" ? -1 : 1) * Number(digits) : undefined;
    // "Good Shoot" and "Shoot: Good" are ratings, but "Poor eyesight" is a name.
    const [, first = "", rest = ""] = /^(\p{L}+)[\s:]+(.+)$/u.exec(name) ?? [];
    const [, front = "", last = ""] = /^(.+?)(?::\s*|\s+(?:at\s+)?)\(?(\p{L}+)\)?$/u.exec(name) ?? [];
    let spoken = rungOf(word);
    if (!leads && rungOf(first) !== undefined && isListed(rest)) [name, spoken, leads] = [rest, rungOf(first), !digits];
    else if (!leads && rungOf(last) !== undefined && (isListed(front) || /[:(]/u.test(name)))
      [name, spoken] = [front, rungOf(last)];
    if (!/\p{L}/u.test(name) || (digits && rungOf(name) !== undefined)) refuse("traitUnnamed", { text });
    const misworded = word !== "" && spoken === undefined && !/\)\s+(?:at|in)\b/u.test(text);
    if (STRAY.test(name) || misworded || (spoken !== undefined && step !== undefined && spoken !== step))
      refuse("traitUnread", { text });
    step ??= spoken;
    const rating = step === undefined ? running : step + (sign || spoken !== undefined ? rules.npcOffset : 0);
    if (Math.abs(rating ?? 0) > 99) refuse("number");
    if (step !== undefined) running = leads ? rating : undefined;
    const names = name.split(/\s+(?:and|&)\s+/u);
    return (names.every(isListed) ? names : [name]).map((each) => ({ name: each, rating }));
  });
}
