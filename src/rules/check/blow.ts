import type { Aspect, Holder } from "../aspects/aspect.ts";
import { addAspect } from "../aspects/in-play.ts";
import { STYLE_SHIFTS, type Outcome } from "../dice/outcome.ts";
import type { Tx } from "../engine/tx.ts";
import { findPerson } from "../people/person.ts";
import { effect, type Effect } from "../rolls/effect.ts";
import type { Side } from "../rolls/side.ts";
import type { Subject } from "./check.ts";

/** An action and how it came out, apart from the card that it was rolled on. */
export interface Blow {
  outcome: Outcome;
  shifts: number;
  actor: Side;
  /** The opponent, or the number. */
  target: Side;
  subject: Subject;
  /** The weapon rating. */
  weapon: number;
  trade: boolean;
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
  apply: (tx: Tx) => Effect[];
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

export function madeEffect(kind: string, who: Side, aspect: Aspect, unnamed: boolean): Effect {
  const { ref, name: text, invokes, hidden } = aspect;
  return effect(kind, { who: who.who, aspect: ref, text, count: invokes.length, unnamed, hidden });
}

export function grantBoost(tx: Tx, blow: Blow, to: "actor" | "target", text = ""): Effect[] {
  const side = blow[to];
  const owner = findPerson(tx, side.who)?.ref;
  // A quick roll has no sheet to keep a boost on.
  if (!owner) return [effect("boostNoted")];
  const name = text || tx.say("Aspect.unnamedBoost");
  const boost = addAspect(tx, owner, { name, kind: "boost", invokes: [owner], hidden: blow.secret && !side.pc });
  return [madeEffect("boost", side, boost, !text)];
}

/** The boost for defending with style, if it was earned. */
export function defenderBoost(tx: Tx, blow: Blow): Effect[] {
  return blow.target.rolls && blow.shifts <= -STYLE_SHIFTS ? grantBoost(tx, blow, "target") : [];
}
