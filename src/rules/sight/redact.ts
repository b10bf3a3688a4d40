import { CAMPAIGN, type Ref } from "../base/index.ts";
import {
  type Card,
  type CardBase,
  controls,
  find,
  findCard,
  isPrivate,
  type LedgerLine,
  type User,
} from "../engine/index.ts";
import {
  type Entry,
  kindOfCard,
  newStuntRow,
  type OutcomeNote,
  type RollCard,
  type Side,
  type Sight,
  type StuntUse,
  UNSEEN,
} from "../model/index.ts";
import { guiseOf, type Hiding, isHiddenNow } from "./hiding.ts";
import { retellCard } from "./retelling.ts";

// What a user reads of a card or a ledger line. Labels go and values stay, so that everyone's totals and revisions agree.

export function seesCard(user: User, card: CardBase): boolean {
  return !isPrivate(card) || card.whisper.includes(user.id) || (card.author === user.id && !card.blind);
}

/** Someone who is named on a card, as this user may know them. An NPC who was named otherwise at the time stays unknown. */
export function namedFor<T extends { who: Ref; name: string }>(sight: Sight, someone: T): T {
  const { truth, user } = sight;
  if (sight.hides(someone.who)) return { ...someone, who: UNSEEN, name: sight.say("Check.unseen") };
  const npc = controls(truth, user, someone.who) ? undefined : find(truth, someone.who, "npc");
  return npc && guiseOf(truth, npc).name !== someone.name ? { ...someone, who: UNSEEN } : someone;
}

function redactRoll<C extends RollCard>(sight: Sight, hiding: Hiding, card: C): C {
  const { truth, user, say } = sight;
  // A player who is let into someone else's private roll learns nothing of the NPCs on it.
  const guest = isPrivate(card) && card.author !== user.id;
  const unseen = new Set<string>();
  const sides = card.sides.map((stored): Side => {
    const hidden = isHiddenNow(hiding, card, stored);
    const side = hidden === stored.hidden ? stored : { ...stored, hidden };
    if (!side.who || !(hidden || (guest && !side.pc)) || controls(truth, user, side.who)) return side;
    unseen.add(side.id).add(side.who);
    return { ...side, who: UNSEEN, name: say("Check.unseen"), img: "", hidden: true, traits: [] };
  });
  if (user.gm) return { ...card, sides };
  const masked = say("Check.hiddenAspect");
  const entries = card.entries.map((entry): Entry => {
    const secret = entry.hidden ? entry.user !== user.id : card.open && sight.hides(entry.source);
    const telling = unseen.has(entry.side) && (entry.kind === "stunt" || entry.kind === "modifier");
    return secret || telling
      ? {
          ...entry,
          source: "",
          label: entry.kind === "modifier" || entry.kind === "assist" ? say("Check.unseenHelp") : masked,
        }
      : entry;
  });
  const effects = card.effects.map((note): OutcomeNote => {
    const gone = unseen.has(note.who);
    if (!gone && !note.hidden) return note;
    const text = note.text && masked;
    return { ...note, who: gone ? UNSEEN : note.who, text, unnamed: note.unnamed && !note.hidden };
  });
  const stunts = card.stunts.map((use): StuntUse => {
    const { effect, trigger, amount, outcomes, to, boost } = use.row;
    // Others need only what changes the card's numbers.
    const row = newStuntRow({ effect, trigger, amount, outcomes, to, boost });
    return unseen.has(use.side) ? { ...use, index: 0, row } : use;
  });
  return { ...card, sides, entries, effects, stunts };
}

/** A card as this user reads it, with a summary in their own language. One that is too damaged to redact is withheld. */
export function redactCard(sight: Sight, hiding: Hiding, stored: Card): Card | undefined {
  const kind = kindOfCard(stored);
  try {
    const told = retellCard({ rules: sight.truth.rules, say: sight.say }, stored);
    const common = "sides" in told ? redactRoll(sight, hiding, told) : told;
    const card = kind.redact?.(sight, common, told) ?? common;
    return { ...card, summary: kind.summary(card, sight.say, sight.truth) };
  } catch {
    return undefined;
  }
}

/** A ledger line as this user reads it, or nothing. They always read what became of their own points. */
export function redactLine({ truth, user, hides }: Sight, line: LedgerLine): LedgerLine[] {
  const card = findCard(truth, line.card);
  const barred = hides(line.card) || hides(line.source);
  if (user.gm) return [hides(line.card) ? { ...line, detail: "" } : line];
  // A secret whose source is gone can no longer be judged.
  const lost = line.secret && ![line.card, line.source].some((ref) => ref && truth.get(ref));
  if (!controls(truth, user, line.purse) && (barred || lost || hides(line.purse))) return [];
  const shared = !!card && isPrivate(card) && !!truth.get(line.source) && line.purse !== CAMPAIGN;
  return [barred || (line.secret && !shared) ? { ...line, detail: "", source: "" } : line];
}
