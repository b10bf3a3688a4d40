import type { Card, CommandOf, Person, Ref, Side, World } from "../../rules/index.ts";
import type { TraitPicker } from "../parts/trait-picker.ts";
import type { Viewer } from "../state/viewer.ts";

/** Tells whether the viewer is the one who is waited for. The GM could act for anyone, but is needed only where no player is. */
export interface Awaited {
  plays: (who: Ref) => boolean;
  mine: (side: Side) => boolean;
}

/** The sides of a card that can be helped, and the viewer's own. Without one, nothing is offered until they pick. */
export interface Helpable {
  sides: Side[];
  favoured?: Side | undefined;
}

/** How a kind of card behaves outside its own markup. Its `<kind>-card.ts` exports this as `behaviour`. */
export interface Behaviour<C extends Card = Card> {
  /** Whether an open card waits for the viewer. Left out, it waits for nobody. */
  needs?(viewer: Viewer, card: C, awaited: Awaited): boolean;
  /** Whether it should come before others though no hit waits on it. */
  urgent?(card: C): boolean;
  /** Whether it is known at little cost not to be urgent. */
  calm?(card: C): boolean;
  /** Whether it can go after all the others. */
  idle?(card: C): boolean;
  /** Whether it has left play though it is open, with `newer` open cards after it. */
  stale?(world: World, card: C, newer: number): boolean;
  /** What a click on one of this person's traits gives, while the card asks them for one. */
  asks?(viewer: Viewer, card: C, person: Person): TraitPicker["command"] | undefined;
  /** Left out, they are the sides that have rolled. Without `favoured`, that is the viewer's own. */
  helpable?(viewer: Viewer, card: C): Helpable;
  /** The command for a side's free +2, if that is open to it. */
  obvious?(world: World, card: C, side: Side): CommandOf<"check.obvious"> | undefined;
}

/** `card-view.ts` fills it. */
export const behaviours = new Map<string, Behaviour>();

export const behaviourOf = ({ type }: Card): Behaviour => behaviours.get(type) ?? {};
