import { CAMPAIGN, type Ref, refuse } from "../base/index.ts";
import { type CardBase, controls, find, isPrivate, need, type Tx, type User, type World } from "../engine/index.ts";
import {
  type Campaign,
  findCampaign,
  isShared,
  needCampaign,
  partyAtHand,
  type Pc,
  type Person,
} from "../model/index.ts";
import { publicName } from "../sight/index.ts";
import { economyOf } from "./economies.ts";

/** Whoever holds points: a character, or the GM (for every NPC). */
export type Purse = Pc | Campaign;

export interface Cause {
  /** A key under `FOURFOLD.Cause`. */
  cause: string;
  detail?: string;
  /** The aspect or stunt that the detail names, and the card that it is paid on. Each decides who reads the line. */
  source?: Ref;
  card?: CardBase;
  /** Whether the detail is a secret whatever its card is. */
  secret?: boolean;
}

export const needPurse = (world: World, ref: Ref): Purse =>
  ref === CAMPAIGN ? needCampaign(world) : (find(world, ref, "character") ?? refuse("gone"));

/** The purse that someone pays from and is paid into. */
export const purseOf = (person: Person | undefined): Ref => (person?.type === "character" ? person.ref : CAMPAIGN);

export const purseName = (tx: Pick<Tx, "say">, purse: Purse): string =>
  purse.type === "campaign" ? tx.say("Points.gm") : purse.name;

/** How many PCs the GM is due a share for. A pool that starts afresh counts only those in the scene. */
export const sharesDue = (world: World, { away }: Campaign): number =>
  (economyOf(world).resets ? partyAtHand(world).filter((pc) => !away.includes(pc)) : world.party()).length;

/** How many PCs the GM has been dealt a share for, under the present economy. */
export const sharesDealt = (world: World, { dealt }: Campaign): number =>
  dealt.economy === world.rules.economy ? dealt.shares : 0;

/**
 * The GM's share for the PCs who have not been counted yet. Characters come and go outside the rules, so it is dealt
 * when the GM's points next move.
 */
function undealt(world: World, campaign: Campaign): number {
  const dealt = sharesDealt(world, campaign);
  const due = (sharesDue(world, campaign) - dealt) * economyOf(world).gmShare;
  return Math.max(0, dealt > 0 ? due : due - campaign.points);
}

/** The GM's purse with all that they could spend now. It is only to be read. */
export function gmPurse(world: World): Campaign | undefined {
  const campaign = findCampaign(world);
  return campaign && { ...campaign, points: campaign.points + undealt(world, campaign) };
}

export function dealToGm(tx: Tx): void {
  const campaign = needCampaign(tx);
  tx.relyOn(CAMPAIGN, "dealt", "away");
  const shares = sharesDue(tx, campaign);
  if (shares <= sharesDealt(tx, campaign)) return;
  const due = undealt(tx, campaign);
  tx.edit(campaign).dealt = { economy: tx.rules.economy, shares };
  movePoints(tx, CAMPAIGN, due, { cause: "dealt" });
}

/** The purse that a user spends from in favour of `actor`: that character's if it is theirs, and otherwise their own. */
export function purseFor(world: World, user: User, actor: Ref): Purse | undefined {
  const character = find(world, actor, "character");
  if (character && controls(world, user, actor)) return character;
  return user.gm ? gmPurse(world) : find(world, user.character, "character");
}

/** The only way that a balance changes, so every change has a cause in the ledger. */
export function movePoints(
  tx: Tx,
  ref: Ref,
  delta: number,
  { cause, detail = "", source = "", card, secret = false }: Cause,
): void {
  if (delta === 0) return;
  if (ref === CAMPAIGN) dealToGm(tx);
  const purse = tx.edit(needPurse(tx, ref));
  const name = purseName(tx, purse);
  if (purse.points + delta < 0) refuse("noPoints", { name });
  purse.points += delta;
  tx.ledger.push({
    purse: ref,
    name,
    delta,
    cause,
    detail,
    source,
    card: card?.ref ?? "",
    secret: secret || (!!card && isPrivate(card)),
  });
}

export function payOwed(tx: Tx, ref: Ref): void {
  tx.relyOn(ref, "owed");
  const purse = tx.edit(needPurse(tx, ref));
  movePoints(tx, ref, purse.owed, { cause: "owed" });
  purse.owed = 0;
}

/** Raises a character's points to their refresh, or with `exactly` also lowers them to it. */
export function refreshPoints(tx: Tx, actor: Ref, cause: Cause, exactly = false): void {
  tx.relyOn(actor, "points", "refresh");
  const { refresh, points } = need(tx, actor, "character");
  movePoints(tx, actor, exactly ? refresh - points : Math.max(0, refresh - points), cause);
}

/** Whose purse it is, as everyone may read it. */
export const payerNameOf = (tx: Tx, purse: Purse): string =>
  purse.type === "campaign" ? purseName(tx, purse) : publicName(tx, purse);

/** Who pays for what someone does at a user's word. A thing that players share draws on the character of the one who plays it. */
export function payerFor(tx: Tx, person: Person | undefined): Ref {
  return person && isShared(tx, person) && !tx.user.gm ? tx.user.character || refuse("noCharacter") : purseOf(person);
}
