import { type Outcome, type Ref, STYLE_SHIFTS } from "../base/index.ts";
import type { Tx } from "../engine/index.ts";
import {
  type Aspect,
  findPerson,
  type Holder,
  type OutcomeNote,
  outcomeNote,
  type RollCard,
  type Side,
  type Subject,
} from "../model/index.ts";
import { addAspect } from "../scenes/index.ts";

/** An action and how it came out, apart from the card that it was rolled on. */
export interface ActionResult {
  outcome: Outcome;
  shifts: number;
  actor: Side;
  /** The opponent, or the number. */
  target: Side;
  subject: Subject;
  /** The weapon rating. */
  weapon: number;
  trade: boolean;
  /** The card that it was rolled on, and the id of its standing there, by which its stunts are found. */
  on: { card: RollCard; at: string };
  /** Who helped the target, and so shares a hit. */
  helpers?: Ref[];
  /** Whether aspects that it makes start hidden. */
  secret: boolean;
}

/** One way to take an outcome: a button on the card. */
export interface Choice {
  id: string;
  label: string;
  /** Whether it makes an aspect that the actor should name. */
  names?: boolean;
  /** Whether it belongs behind "other ways". */
  rare?: boolean;
  apply: (tx: Tx) => OutcomeNote[];
}

export const chosenOf = (choices: readonly Choice[], id: string): Choice | undefined =>
  choices.find((choice) => choice.id === id) ?? choices[0];

/** Who holds a side's free invokes. A number has no one behind it, so its invokes go to the other team. */
export function holderFor(side: Side, other: Side): Holder {
  // An invoke outlasts the encounter that hides its holder, and would then name them.
  if (side.hidden && !side.pc) return "npcs";
  return side.who || (side.rolls ? (other.pc ? "npcs" : "pcs") : other.pc || !other.who ? "npcs" : "pcs");
}

export const invokesFor = (holder: Holder, count: number): Holder[] => Array.from({ length: count }, () => holder);

export function madeNote(kind: string, who: Side, aspect: Aspect, unnamed: boolean): OutcomeNote {
  const { ref, name: text, invokes, hidden } = aspect;
  return outcomeNote(kind, { who: who.who, aspect: ref, text, count: invokes.length, unnamed, hidden });
}

export function grantBoost(tx: Tx, result: ActionResult, to: "actor" | "target", text = ""): OutcomeNote[] {
  const side = result[to];
  const owner = findPerson(tx, side.who)?.ref;
  // A quick roll has no sheet to keep a boost on.
  if (!owner) return [outcomeNote("boostNoted")];
  const name = text || tx.say("Aspect.unnamedBoost");
  const boost = addAspect(tx, owner, { name, kind: "boost", invokes: [owner], hidden: result.secret && !side.pc });
  return [madeNote("boost", side, boost, !text)];
}

/** The boost for defending with style, if it was earned. */
export function defenderBoost(tx: Tx, result: ActionResult): OutcomeNote[] {
  return result.target.rolls && result.shifts <= -STYLE_SHIFTS ? grantBoost(tx, result, "target") : [];
}
