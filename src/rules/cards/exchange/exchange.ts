import type { HitBase } from "../../actions/index.ts";
import { mapDefined, type Ref, refuse } from "../../base/index.ts";
import { find, openCardsOf, type Tx, type World } from "../../engine/index.ts";
import {
  type Fight,
  fightOf,
  hasRolled,
  isUnseen,
  type Member,
  orderOf,
  type Side,
  type Subject,
  type Weapon,
} from "../../model/index.ts";
import type { Rules, Ruling, Settled } from "../../options/index.ts";
import { editCard } from "../../sight/index.ts";

export const DEEDS = ["attack", "advantage", "overcome", "defend"] as const;
export type Deed = (typeof DEEDS)[number];

/** One share of a declared action, which is scored and linked on its own. An undivided action has one. */
export interface Part {
  id: string;
  /** Ids of sides. Only a broad action or a defence has several. */
  targets: string[];
  /** How far its share has been moved from an even split. */
  bias: number;
  /** What its one target resists with, or null. */
  defence: number | null;
  /** The GM's difficulty, which by rolls is a minimum; or null. */
  difficulty: number | null;
  ruled: Ruling | "";
  /** The id of the way in which its outcome will be taken, or "" for the usual one. */
  choice: string;
  /** Whether an attack with style gives up a shift for a boost. */
  trade: boolean;
  /** Whether its boost has gone to an ally in this exchange. */
  passed: boolean;
}

/** What one side does. A combatant's side has the combatant's id. An obstacle's side is a number. */
export interface Declaration {
  side: string;
  /** Their side of the fight, or "" for an obstacle. */
  team: string;
  action: Deed;
  broad: boolean;
  /** Whether each part has the whole total, and no share of it. */
  undivided: boolean;
  secret: boolean;
  /** The user who made it. */
  user: string;
  /** Its `text` is what they do, and names the aspect that an advantage makes. */
  subject: Subject;
  weapon: Weapon | null;
  parts: Part[];
}

export const LINK_KINDS = ["oppose", "stops", "none"] as const;

/** The GM's word on two parts, in place of what was proposed. */
interface LinkEdit {
  kind: (typeof LINK_KINDS)[number];
  from: string;
  to: string;
}

/** How one part comes out. */
export interface PartResult extends Settled {
  id: string;
  total: number;
  /** The difficulty or minimum, or null if it has none. */
  against: number | null;
}

/** Two combatants whose tie binds their next actions to each other. */
export interface Bond {
  a: string;
  b: string;
}

export interface ExchangeCard extends HitBase {
  type: "exchange";
  encounter: Ref;
  round: number;
  /** The card of the exchange before, or "". */
  previous: Ref;
  options: Rules["exchange"];
  /** Whether declaring is over, so that secrets are out and dice may fall. */
  revealed: boolean;
  declarations: Declaration[];
  edits: LinkEdit[];
  /** The bindings that have yet to be kept or broken: the last exchange's until they are tested, then this one's. */
  bonds: Bond[];
  /** The id of the command that applied the outcomes, or "". */
  applied: string;
  /** The outcomes as they were applied. */
  results: PartResult[];
}

declare module "../../engine/entities.ts" {
  interface Entities {
    exchange: ExchangeCard;
  }
}

export const newPart = (id: string, targets: string[], defence: number | null = null): Part => ({
  id,
  targets,
  bias: 0,
  defence,
  difficulty: null,
  ruled: "",
  choice: "",
  trade: false,
  passed: false,
});

export function targetsOf({ parts }: Declaration): string[] {
  const all: string[] = [];
  for (const { targets } of parts) all.push(...targets);
  return all;
}

export const isObstacle = ({ team }: Declaration): boolean => !team;
export const diceHaveFallen = (card: ExchangeCard): boolean => card.sides.some(hasRolled);

export const declarationOf = (card: ExchangeCard, side: string): Declaration | undefined =>
  card.declarations.find((declaration) => declaration.side === side);

/** The fight that a card is the current exchange of. Foundry can delete an encounter without a command. */
export function fightFor(world: World, card: ExchangeCard): Fight | undefined {
  const fight = card.open && find(world, card.encounter, "encounter") ? fightOf(world, card.encounter) : undefined;
  return fight?.running && orderOf(fight).together && fight.encounter.round === card.round ? fight : undefined;
}

/** The draft of an exchange that is still being played. */
export function editExchange(tx: Tx, ref: Ref): { card: ExchangeCard; fight: Fight } {
  const card = editCard(tx, ref, "exchange");
  if (card.applied) refuse("closed");
  const fight = fightFor(tx, card) ?? refuse("exchangeOver");

  return { card, fight };
}

/** The declarations that count: not those of someone who has left or been taken out since. */
export function activeDeclarations(card: ExchangeCard, fight: Fight): Declaration[] {
  const able = new Set(fight.members.filter((each) => each.able).map(({ id }) => id));
  // As a player sees the card, the unseen have no place in the fight. Those of them who are out are gone already.
  for (const { id } of card.sides.filter(isUnseen)) able.add(id);
  return card.declarations.filter((declaration) => isObstacle(declaration) || able.has(declaration.side));
}

/** Who can act and has not said what they do. */
export function undeclared(card: ExchangeCard, fight: Fight): Member[] {
  const declared = new Set(card.declarations.map(({ side }) => side));
  const { opening } = fight.encounter;
  return fight.members.filter(({ id, able, team }) => able && !declared.has(id) && (!opening || team === opening));
}

export const isRevealed = (card: ExchangeCard, fight: Fight): boolean =>
  card.revealed || undeclared(card, fight).length === 0;

/** Who has declared and not rolled. */
export function unrolled(card: ExchangeCard, fight: Fight): Side[] {
  const declared = new Set(activeDeclarations(card, fight).map(({ side }) => side));
  return card.sides.filter((side) => declared.has(side.id) && side.rolls && !hasRolled(side));
}

export const boundTo = (card: ExchangeCard, id: string): string[] =>
  mapDefined(card.bonds, ({ a, b }) => (a === id ? b : b === id ? a : undefined));

/** Whether an actor is past conceding: they have rolled in an exchange that is not over, or a hit waits for them. */
export function isCommitted(world: World, actor: Ref): boolean {
  return openCardsOf(world, "exchange", "contest").some((card) =>
    card.sides.some(
      (side) =>
        side.who === actor &&
        (card.hits.some(({ to }) => to === side.id) || (card.type === "exchange" && !card.applied && hasRolled(side))),
    ),
  );
}
