import { parentOf, type Ref, refuse } from "../base/index.ts";
import { controls, type Entity, find, type Tx, type World } from "../engine/index.ts";
import type { Making } from "./making.ts";
import type { BigBad, Obstacle } from "./opposition.ts";

/** A group of traits, or a mode, that someone has. */
export interface HeldGroup {
  /** Its key in the rules, or an id for one of their own. */
  key: string;
  /** For one of their own: its name, and the handles of its traits. */
  name: string;
  traits: string[];
  rating: number;
  /** Where its stress boxes could go to either track, how many go to the second. */
  toSecond: number;
}

/** A card, an aspect or a person that changed while no GM was online, and that the referee has yet to hear of. */
export interface Arrear {
  ref: Ref;
  /** Its changed fields as they were before, in JSON, or "" if it is new. */
  was: string;
  /** Its place among everyone's arrears. */
  order: number;
  /** The scene in play at the time, and for a check the point that its encounter had reached. */
  scene: Ref;
  turn: string;
}

interface PersonBase {
  ref: Ref;
  name: string;
  img: string;
  takenOut: boolean;
  /** Their level of scale, from 0. */
  scale: number;
  groups: HeldGroup[];
  /** The levels that they have bought under modes, by the handle of the trait. */
  levels: { trait: string; level: number }[];
  /** HTML. */
  notes: string;
  /** HTML that only the GM is shown. */
  gmNotes: string;
  /** What their player did with no GM online. */
  arrears: Arrear[];
}

/** A character with points of their own. */
export interface Pc extends PersonBase, Making {
  type: "character";
  pronouns: string;
  points: number;
  /** Points due when the scene ends. */
  owed: number;
  refresh: number;
  /** What milestones have given in all: steps to raise traits by, refresh, and rises in the cap. */
  earned: { steps: number; refresh: number; cap: number };
  /** The key of the milestone that they have yet to finish with, or "". */
  milestone: string;
  /** Whether they have made that milestone's one small change. */
  changed: boolean;
}

/** The `role` of the Adversary Toolkit's nameless NPCs. */
export const FILLER = "filler";

export const STOCK = ["", "yes", "no"] as const;

/** The short form. An NPC spends the GM's points. */
export interface Npc extends PersonBase {
  type: "npc";
  /** What they roll when none of their traits fits. */
  rating: number;
  /** More than 1 makes a mob. */
  members: number;
  /** How many of a mob are out. */
  fallen: number;
  /** The key of the template that made them, or "". */
  role: string;
  /** Whether they are nameless, so that each scene gets a fresh copy. With "", their template or their number says. */
  stock: (typeof STOCK)[number];
  /** The NPC that this one is a scene's copy of, or "". */
  copyOf: Ref;
  obstacle: Obstacle | null;
  /** It is never null again once it is set, so that only a roll with a big bad need rely on it. */
  bigBad: BigBad | null;
  /** The key of the kind of thing that it is, or "" for a person. */
  thing: string;
  /** Whether a container keeps its contents from sight and reach. */
  locked: boolean;
}

declare module "../engine/entities.ts" {
  interface Entities {
    character: Pc;
    npc: Npc;
  }
}

export type Person = Pc | Npc;

export const findPerson = (world: World, ref: Ref): Person | undefined => find(world, ref, "character", "npc");

/** Relies only on what a roll does, so that a milestone can be undone without every roll since. */
export function needPerson(world: World, ref: Ref): Person {
  world.relyOn?.(ref, "takenOut", "fallen", "rating");
  return findPerson(world, ref) ?? refuse("gone");
}

/** Whether an NPC is nameless: a kind of person, of whom a fight uses up a copy. */
export function isStock(world: World, person: Person): boolean {
  if (person.type !== "npc" || person.thing) return false;
  world.relyOn?.(person.ref, "stock", "copyOf", "members", "role", "thing");
  return person.stock
    ? person.stock === "yes"
    : !!person.obstacle ||
        person.role === FILLER ||
        person.members > 1 ||
        world.rules.npcs.find(({ key }) => key === person.role)?.slots === 0;
}

export const obstacleOf = (person: Person | undefined): Obstacle | undefined =>
  (person?.type === "npc" && person.obstacle) || undefined;

/** Whether someone can act at all. A block and a distraction cannot. */
export const takesTurns = (person: Person): boolean => (obstacleOf(person)?.kind ?? "hazard") === "hazard";

/** Whether someone is this actor, or a scene's copy of them. */
export const standsFor = (person: Person, ref: Ref): boolean =>
  !!ref && (person.ref === ref || (person.type === "npc" && person.copyOf === ref));

/** How many of a mob still fight. Anyone else is one. */
export const membersLeft = (person: Person): number =>
  person.type === "npc" ? Math.max(1, person.members - person.fallen) : 1;

/** What every item has. */
export interface ItemBase {
  ref: Ref;
  name: string;
  sort: number;
  /** The id of the extra that granted it, or "". */
  grantedBy: string;
  /** HTML. */
  description: string;
}

export type Item = Extract<Entity, ItemBase>;

export const sortAfter = (siblings: readonly Entity[]): number =>
  siblings.reduce((last, each) => Math.max(last, "sort" in each ? each.sort : 0), 0) + 100_000;

/** A `sort` that puts a new item after the actor's others. */
export const nextSort = (world: World, actor: Ref): number => sortAfter(world.children(actor));

export const controlsItem = (tx: Tx, item: Ref): boolean => controls(tx, tx.user, parentOf(item));

/** An NPC with nothing on their sheet. */
export const newNpc = (ref: Ref, name: string): Npc => ({
  type: "npc",
  ref,
  name,
  img: "",
  takenOut: false,
  notes: "",
  gmNotes: "",
  arrears: [],
  rating: 0,
  members: 1,
  fallen: 0,
  role: "",
  stock: "",
  copyOf: "",
  scale: 0,
  groups: [],
  levels: [],
  thing: "",
  locked: false,
  obstacle: null,
  bigBad: null,
});
