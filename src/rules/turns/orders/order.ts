import type { Tx } from "../../engine/tx.ts";
import type { User, World } from "../../engine/world.ts";
import type { Fight, Member } from "../fight.ts";

/** How one turn order decides who acts next. */
export interface TurnOrder {
  /** Whether anyone may act at any time. */
  loose?: boolean;
  /** Whether everyone acts on one card. A turn is then only for moving and gear, and never ends the round. */
  together?: boolean;
  /** Puts away what the order keeps, when the encounter ends or takes another order. */
  leave?: (tx: Tx, fight: Fight) => void;
  /** Whether combatants say beforehand that they want the first turn. */
  takesBids?: boolean;
  /** Who must check initiative before play begins. */
  checkers?: (fight: Fight) => Member[];
  /** Writes what the order keeps for a round that has just begun. */
  beginRound?: (tx: Tx, fight: Fight) => void;
  /** Who acts next without being asked. */
  next?: (world: World, fight: Fight) => Member | undefined;
  /** Who the order would pick, where it leaves the choice to the table. */
  suggest?: (fight: Fight) => Member | undefined;
  /** Refuses unless this player may give a waiting member the turn now. It is not asked of the GM, or in loose play of their own. */
  allowTurn: (world: World, user: User, fight: Fight, member: Member) => void;
  /** Notes that a member's turn begins, or that it is given back. */
  claim?: (tx: Tx, fight: Fight, member: Member) => void;
  release?: (tx: Tx, fight: Fight, id: string) => void;
}
