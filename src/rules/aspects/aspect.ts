import { itemRef, parentOf, type Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { childrenOf, find, need, type User, type World } from "../engine/world.ts";
import { findPerson, nextSort, type ItemBase } from "../people/person.ts";
import type { Situation } from "../scenes/situation.ts";

export const ASPECT_KINDS = ["aspect", "status", "boost", "consequence"] as const;

/** Whom a scene aspect favours, seen from the PCs' side. */
export const TILTS = ["neutral", "detrimental", "beneficial"] as const;
export type Tilt = (typeof TILTS)[number];

/** The two teams that can hold a free invoke together. */
export const TEAMS = ["pcs", "npcs"] as const;
export type Team = (typeof TEAMS)[number];

/** Whose a free invoke is: a character's ref, or a team. */
export type Holder = string;

/** One model for characters, status, scenes, boosts and consequences. Its `name` is the aspect. */
export interface Aspect extends ItemBase {
  type: "aspect";
  kind: (typeof ASPECT_KINDS)[number];
  /** Where it sits on its actor: the key of a character's aspect slot, or the id of a scene card or consequence slot. */
  slot: string;
  hidden: boolean;
  /** Whether it is an obvious problem for every check by a PC. */
  problem: boolean;
  tilt: Tilt;
  /** Whether the GM paid or earned by its tilt, so that changing the tilt settles the difference. */
  priced: boolean;
  /** Whether a status clears when the scene ends. */
  fleeting: boolean;
  /** Once a consequence has been treated: how many ends of its waiting period must still pass. */
  recovering: number | null;
  /** One holder for each free invoke. */
  invokes: Holder[];
}

export const aspectsOn = (world: World, actor: Ref): Aspect[] => childrenOf(world, actor, "aspect");

export const seesAspect = (user: User, aspect: Aspect): boolean => user.gm || !aspect.hidden;

/** An aspect that the user knows of. A hidden one is refused exactly like a deleted one. */
export function needAspect(tx: Tx, ref: Ref): Aspect {
  const aspect = need(tx, ref, "aspect");
  return seesAspect(tx.user, aspect) ? aspect : refuse("gone");
}

export type NewAspect = Pick<Aspect, "name"> & Partial<Omit<Aspect, "type" | "ref">>;

export function createAspect(tx: Tx, actor: Ref, fields: NewAspect): Aspect {
  return tx.create<Aspect>({
    type: "aspect",
    ref: itemRef(actor, tx.newId()),
    sort: nextSort(tx, actor),
    description: "",
    grantedBy: "",
    recovering: null,
    kind: "aspect",
    slot: "",
    hidden: false,
    problem: false,
    tilt: "neutral",
    priced: false,
    fleeting: true,
    invokes: [],
    ...fields,
  });
}

/** A scene card goes with its last aspect. A zone stays. */
export function tidyCard(tx: Tx, situation: Situation, id: string): void {
  if (aspectsOn(tx, situation.ref).some(({ slot }) => slot === id)) return;
  const draft = tx.edit(situation);
  draft.cards = draft.cards.filter((card) => card.zone || card.id !== id);
}

export function removeAspect(tx: Tx, aspect: Aspect): void {
  tx.remove(aspect);
  const situation = find(tx, parentOf(aspect.ref), "situation");
  if (!situation) return;
  if (aspect.kind === "aspect") tx.edit(situation).hadAspect = true;
  tidyCard(tx, situation, aspect.slot);
}

/** Whether it is one of a character's own aspects, rather than something gained in play. */
export const isPermanent = (world: World, aspect: Aspect): boolean =>
  aspect.kind === "aspect" && !!findPerson(world, parentOf(aspect.ref));

/** Takes one free invoke off an aspect. A boost goes with its last one. */
export function takeInvoke(tx: Tx, aspect: Aspect, holder: Holder): void {
  const { invokes } = tx.edit(aspect);
  if (!invokes.includes(holder)) refuse("noFreeInvoke");
  invokes.splice(invokes.lastIndexOf(holder), 1);
  if (aspect.kind === "boost" && invokes.length === 0) removeAspect(tx, aspect);
}
