/** The types of the documented API (docs/api.md). This file imports nothing, so that a module can copy it. */

/** A document, or its uuid. */
export type Reference = string | { uuid: string | null };

/** Nothing has changed. `reason` is a sentence that the user has been shown. */
export interface Refused {
  ok: false;
  reason: string;
}

export type Reply = { ok: true } | Refused;

/** `message` is the uuid of the new chat card. */
export type CheckAnswer = { ok: true; message: string } | Refused;

export type CheckAction = "overcome" | "advantage" | "attack" | "block" | "sprint";

export interface CheckRequest {
  /** Who rolls. Left out, it is the user's speaker if `traits` names any, and otherwise this is a quick roll. */
  actor?: Reference;
  /** Names or keys of traits. */
  traits?: string[];
  /** What a quick roll adds to the dice. */
  rating?: number;
  difficulty?: number;
  opponents?: Reference[];
  action?: CheckAction;
  /** Whether, with no difficulty and no opponent, it is a plain roll: a total and no verdict. */
  plain?: boolean;
  /** Whether to roll at once. */
  roll?: boolean;
  mode?: "public" | "gm" | "blind" | "self";
}

/** Each text is shown as it is, unless it is the key of a string in the module's language files. */
export interface PresetDefinition {
  name: string;
  about: string;
  /** The key of the preset that it starts from. */
  from: string;
  /** Options that take the place of that preset's, as an exported rules file has them. */
  rules: Record<string, unknown>;
}

export interface ThemeDefinition {
  name: string;
  /** A short aspect, to show the theme off. */
  sample: string;
  /** CSS variables, each named `--ff-…`. */
  variables: Record<string, string>;
}

/** What the player has put in an effect's blanks. */
export interface EffectBlanks {
  amount: number;
  text: string;
}

/** One of Fourfold's own effects, with its blanks. */
export interface EffectDeed extends Partial<EffectBlanks> {
  effect: "boost" | "aspect" | "invoke" | "hit" | "ease";
  on?: "self" | "target" | "zone" | "scene";
}

/** It has a `bonus` or `does`, or both. Each runs often and on every client, so it must only read its arguments. */
export interface StuntEffectDefinition {
  name: string;
  /** What it does, with `{amount}` and `{text}` for its blanks. */
  sentence: string;
  blanks?: (keyof EffectBlanks)[];
  /** What it adds to a roll, or undefined where it does not fit. */
  bonus?: (blanks: EffectBlanks, roll: { action: string; traits: string[]; rating: number }) => number | undefined;
  /** What it does when its time comes. */
  does?: (blanks: EffectBlanks, result: { shifts: number }) => EffectDeed[];
}

/** `game.system.api`. */
export interface FourfoldApi {
  check: (request?: CheckRequest) => Promise<CheckAnswer>;
  /** Writes an aspect on the scene in play. */
  addAspect: (text: string, options?: { hidden?: boolean }) => Promise<Reply>;
  /** Puts a prepared scene in play, which ends the one before. */
  playScene: (situation: Reference) => Promise<Reply>;
  /** Sends an aspect, stunt or extra to chat. */
  show: (item: Reference) => Promise<Reply>;
  /** Uses a character's stunt. */
  use: (stunt: Reference) => Promise<Reply>;
  /** These three work during `init`, and throw if they cannot. A key is the module's id, a dot, and a name. */
  addPreset: (key: string, preset: PresetDefinition) => void;
  addTheme: (key: string, theme: ThemeDefinition) => void;
  addStuntEffect: (key: string, effect: StuntEffectDefinition) => void;
}

/** An actor's uuid is null for a number, a quick roll, or someone hidden from this user. */
export interface CheckResolved {
  message: string;
  actor: string | null;
  opponent: string | null;
  action: CheckAction;
  outcome: "fail" | "tie" | "succeed" | "style";
  total: number;
  against: number;
  shifts: number;
}

export interface PointsChanged {
  /** Null for the GM's points. */
  actor: string | null;
  points: number;
  delta: number;
}

export interface RoundBegan {
  combat: string;
  round: number;
}

export interface TurnBegan extends RoundBegan {
  combatant: string;
  actor: string;
}

export interface FourfoldHooks {
  /** This user is about to give a command. Return false to stop it. */
  "fourfold.preCommand": (command: Readonly<Record<string, unknown>>) => boolean | void;
  "fourfold.checkResolved": (event: CheckResolved) => void;
  "fourfold.pointsChanged": (event: PointsChanged) => void;
  "fourfold.roundBegan": (event: RoundBegan) => void;
  "fourfold.turnBegan": (event: TurnBegan) => void;
}
