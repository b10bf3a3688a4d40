import { type Dice, diceValue, type Outcome, type Ref, refuse } from "../base/index.ts";
import { type CardBase, controls, type Entity, type User, type World } from "../engine/index.ts";
import type { OutcomeNote } from "./outcome-note.ts";
import type { StuntUse } from "./stunt-row.ts";

/** How a side gains by being the greater: one of Fate Condensed's three ways, or the Toolkit's effects. */
export const SCALE_USES = ["before", "after", "invokes", "rolls", "harm", "both"] as const;
export type ScaleUse = (typeof SCALE_USES)[number];

/** Someone who rolls on a card, or a number that stands against them. */
export interface Side {
  id: string;
  /** The actor, or "" for a number or a quick roll. */
  who: Ref;
  name: string;
  img: string;
  pc: boolean;
  /** Whether the GM had hidden them, so that others read no name. */
  hidden: boolean;
  /** Whether the side has dice at all. */
  rolls: boolean;
  traits: { key: string; name: string }[];
  /** The sum of the traits, or the number. */
  base: number;
  dice: Dice;
  /** Its level of scale. */
  scale: number;
  scaleUse: ScaleUse;
  /** Whether its result is final. */
  settled: boolean;
}

export const ENTRY_KINDS = ["invoke", "obvious", "stunt", "assist", "modifier", "offer"] as const;

export const ENTRY_COSTS = ["none", "point", "free", "boost"] as const;

/** Something added to one side. */
export interface Entry {
  id: string;
  side: string;
  kind: (typeof ENTRY_KINDS)[number];
  label: string;
  value: number;
  /** The aspect, stunt or helper. */
  source: Ref;
  /** The actions that it counts for, with spaces between, or "" for any. */
  when: string;
  cost: (typeof ENTRY_COSTS)[number];
  /** The points that a stunt cost when it was used. */
  paid: number;
  /** The purse, or the holder of the free invoke. */
  payer: string;
  payerName: string;
  user: string;
  /** How many sides had rolled by then. 0 is before the dice. */
  after: number;
  /** The faces that a reroll replaced. */
  replaced: number[];
  note: string;
  /** Whether only the GM may read the label. */
  hidden: boolean;
}

/** What every card with dice has. Invokes and outcomes work on any of them. */
export interface RollBase extends CardBase {
  sides: Side[];
  entries: Entry[];
  effects: OutcomeNote[];
  stunts: StuntUse[];
}

/** A card on which dice are rolled and aspects invoked. */
export type RollCard = Extract<Entity, RollBase>;

export const hasRolled = (side: Side): boolean => side.dice.faces.length > 0;

export const isReady = (side: Side): boolean => !side.rolls || hasRolled(side);

export const rolledCount = (card: RollBase): number => card.sides.filter(hasRolled).length;

export function needSide(card: RollBase, id: string): Side {
  return card.sides.find((side) => side.id === id) ?? refuse("changed");
}

/** Whether the user acts for this side. A quick roll belongs to whoever made it. */
export function playsSide(world: World, user: User, card: RollBase, side: Side): boolean {
  return controls(world, user, side.who) || (side.rolls && !side.who && card.author === user.id);
}

export const countsFor = ({ when }: Entry, action: string): boolean => !when || when.split(" ").includes(action);

/** The entries that count for a side taking `action`. */
export function entriesOf(card: RollBase, side: Side, action = ""): Entry[] {
  return card.entries.filter((entry) => entry.side === side.id && countsFor(entry, action));
}

export function totalOf(card: RollBase, side: Side, action = ""): number {
  return entriesOf(card, side, action).reduce((sum, entry) => sum + entry.value, side.base + diceValue(side.dice));
}

export const participants = (card: RollBase): Ref[] => card.sides.map(({ who }) => who).filter(Boolean);

/** How a side of a card stands against one other side or number. */
export interface Standing {
  /** Tells it from the side's others. Both sides' standings against each other have the same. */
  id: string;
  /** What its effects are listed under. */
  row: string;
  other: Side | undefined;
  /** Whom the action is aimed at, if that is not `other`. */
  patient?: Ref;
  /** The outcome for this side, once the dice have fallen. */
  outcome: Outcome | undefined;
  shifts: number;
  /** The side's lead before its own stunts read it as another outcome. Left out, none can. */
  lead?: number;
  /** The opponent's lead, where that is not the opposite of `lead`, or null if there is no opponent. */
  theirs?: number | null;
  /** Whether that outcome gives this side a boost, or could. */
  boost: boolean;
  hit: "dealt" | "taken" | "";
  /** The id of the command that settled it, or "". */
  settledBy: string;
}
