import { itemRef, parentOf, type Ref, refuse } from "../base/index.ts";
import { find, type Tx } from "../engine/index.ts";
import { type Aspect, aspectsOn, type Holder, nextSort, type Situation } from "../model/index.ts";

export type NewAspect = Pick<Aspect, "name"> & Partial<Omit<Aspect, "type" | "ref">>;

export function createAspect(tx: Tx, actor: Ref, fields: NewAspect): Aspect {
  return tx.create<Aspect>({
    type: "aspect",
    ref: itemRef(actor, tx.newId()),
    sort: nextSort(tx, actor),
    description: "",
    gmNote: "",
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
    opposition: 0,
    rating: null,
    scale: 0,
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

/** Takes one free invoke off an aspect. A boost goes with its last one. */
export function takeInvoke(tx: Tx, aspect: Aspect, holder: Holder): void {
  const { invokes } = tx.edit(aspect);
  if (!invokes.includes(holder)) refuse("noFreeInvoke");
  invokes.splice(invokes.lastIndexOf(holder), 1);
  if (aspect.kind === "boost" && invokes.length === 0) removeAspect(tx, aspect);
}
