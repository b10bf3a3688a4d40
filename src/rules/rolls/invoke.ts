import { CAMPAIGN, parentOf, type Ref, refuse } from "../base/index.ts";
import { type CardBase, find, isPrivate, need, type Tx, type User, type World } from "../engine/index.ts";
import {
  type Aspect,
  type Entry,
  findPerson,
  hasRolled,
  isShared,
  kindOfCard,
  participants,
  playsSide,
  postOf,
  type RollBase,
  type RollCard,
  rolledCount,
  sceneInPlay,
  type Side,
} from "../model/index.ts";
import { economyOf, movePoints, needPurse, payerNameOf, purseFor, purseOf } from "../points/index.ts";
import { addAspect, createAspect, takeInvoke } from "../scenes/index.ts";
import {
  aspectOwners,
  aspectsInPlay,
  EVERYONE,
  holderName,
  isSecret,
  relyOnCast,
  seenBy,
  seenByGiver,
  spendableInvoke,
} from "../sight/index.ts";
import { needCounting, rollFor, totalChanged } from "./life-cycle.ts";
import { addEntry, needRollCard } from "./side.ts";
import { allowSoloInvoke, soloWorth } from "./solo-invokes.ts";

/** Whether a side has had this aspect's one paid or obvious use. */
export function isUsed(card: RollCard, side: Side, aspect: Ref): boolean {
  return card.entries.some((entry) => entry.side === side.id && entry.source === aspect && entry.cost !== "free");
}

/** The purse that a paid invoke makes a debt to: it is against a character, and the aspect is their own. */
function creditor(tx: Tx, card: RollCard, entry: Pick<Entry, "side" | "source" | "payer">): Ref | undefined {
  const owner = findPerson(tx, parentOf(entry.source));
  const helped = card.sides.find((side) => side.id === entry.side);
  if (!owner || isShared(tx, owner) || !helped || helped.who === owner.ref || !economyOf(tx).hostileInvokePays)
    return undefined;
  const pc = owner.type === "character";
  const opposed = kindOfCard(card).opposed && participants(card).includes(owner.ref);
  const againstThem =
    opposed || (helped.rolls ? helped.pc !== pc : card.sides.some((side) => side.rolls && side.pc === pc));
  const purse = purseOf(owner);
  return againstThem && purse !== entry.payer && (pc || tx.rules.variants.gmKeepsInvokes) ? purse : undefined;
}

function owe(tx: Tx, purse: Ref | undefined, points: number): void {
  if (!purse) return;
  const draft = tx.edit(needPurse(tx, purse));
  draft.owed = Math.max(0, draft.owed + points);
  const post = tx.rules.variants.conflictPaysInvokes ? postOf(tx, purse) : undefined;
  if (post && post.encounter.mood !== "nonviolent")
    tx.edit(post.combatant).invoked = Math.max(0, post.combatant.invoked + points);
}

type Payment = Pick<Entry, "cost" | "payer" | "payerName">;

function pay(tx: Tx, card: RollCard, side: Side, aspect: Aspect, free: boolean): Payment {
  const purse = purseFor(tx, tx.user, side.who);
  if (free) {
    const holder = spendableInvoke(tx, tx.user, purse, aspect) ?? refuse("noFreeInvoke");
    takeInvoke(tx, aspect, holder);
    const payerName = holderName(seenBy(tx, EVERYONE, tx.say), holder, tx.say);
    return { cost: aspect.kind === "boost" ? "boost" : "free", payer: holder, payerName };
  }
  if (aspect.kind === "boost") refuse("boostNotYours");
  if (isUsed(card, side, aspect.ref)) refuse("aspectUsed", { aspect: aspect.name });
  if (!purse) refuse(tx.user.gm ? "needsGm" : "noCharacter");

  movePoints(tx, purse.ref, -1, {
    cause: "invoke",
    detail: aspect.name,
    source: aspect.ref,
    card,
    secret: isSecret(tx, aspect),
  });
  owe(tx, creditor(tx, card, { side: side.id, source: aspect.ref, payer: purse.ref }), 1);

  return { cost: "point", payer: purse.ref, payerName: payerNameOf(tx, purse) };
}

interface Invocation {
  /** Whether to spend a free invoke. It is stated, so that a free invoke lost to a race never turns into a point. */
  free: boolean;
  reroll: boolean;
}

/** Invokes an aspect for one side of a card's draft. */
export function invoke(tx: Tx, card: RollCard, side: Side, aspect: Aspect, { free, reroll }: Invocation): void {
  if (side.settled) refuse("closed");
  needCounting(card, side);
  if (reroll && !tx.rules.reroll) refuse("noReroll");
  if (reroll && !hasRolled(side)) refuse("notRolled");
  if (reroll && !playsSide(tx, tx.user, card, side)) refuse("notYourDice");
  allowSoloInvoke(tx, card, side, { aspect: aspect.ref, free, reroll });
  const hidden = isSecret(tx, aspect);
  const payment = pay(tx, card, side, aspect, free);
  const gain = reroll ? { value: 0, replaced: side.dice.faces } : { value: soloWorth(tx, card, side, free) };
  addEntry(tx, card, {
    side: side.id,
    kind: "invoke",
    label: aspect.name,
    source: aspect.ref,
    hidden,
    ...gain,
    ...payment,
  });
  if (reroll) rollFor(tx, card, side);
  else totalChanged(tx, card, side);
}

/** The entry that a user could take back: their own, if nothing has answered it and no dice have fallen since. */
export function retractable(card: RollCard, user: User): Entry | undefined {
  const entry = card.entries.at(-1);
  const fresh = entry?.after === rolledCount(card) && entry.replaced.length === 0;
  const mine = fresh && entry.user === user.id && (entry.kind === "invoke" || entry.kind === "obvious");
  return mine && !card.sides.some((side) => side.settled) ? entry : undefined;
}

export function refund(tx: Tx, card: RollCard, entry: Entry): void {
  const aspect = find(tx, entry.source, "aspect");
  if (entry.cost === "point") {
    movePoints(tx, entry.payer, 1, {
      cause: "takeBack",
      detail: entry.label,
      source: entry.source,
      card,
      secret: entry.hidden,
    });
    owe(tx, creditor(tx, card, entry), -1);
  } else if (entry.cost !== "none" && aspect) {
    tx.edit(aspect).invokes.push(entry.payer);
  } else if (entry.cost === "boost" && tx.get(parentOf(entry.source))) {
    const { label: name, hidden, payer } = entry;
    createAspect(tx, parentOf(entry.source), { name, hidden, kind: "boost", invokes: [payer] });
  }
}

/** An aspect as it is offered for one side of a card. */
interface InvokeOption {
  aspect: Aspect;
  /** How many free invokes the user could spend on it. */
  free: number;
  /** The characters on this side's team who hold a free invoke on it, and could pass it on. */
  teammates: Ref[];
}

/** What a user could still invoke for a side, best first: free invokes, their own side's aspects, the scene's, the rest. */
export function invokeOptions(world: World, user: User, card: RollCard, side: Side): InvokeOption[] {
  const purse = purseFor(world, user, side.who);
  const others = participants(card);
  const rank = ({ aspect, free, teammates }: InvokeOption): number => {
    const owner = parentOf(aspect.ref);
    const harmful = aspect.kind === "consequence";
    if (free > 0) return 0;
    if (teammates.length > 0) return 1;
    if (!findPerson(world, owner)) return owner === CAMPAIGN ? 5 : 3;
    // Someone who helps another's roll mostly does it with their own character.
    if (owner === (user.gm ? side.who : purse?.ref)) return harmful ? 7 : 2;
    if (owner === side.who) return harmful ? 7 : 4;
    if (others.includes(owner)) return harmful || aspect.kind === "status" ? 1 : 6;
    return 8;
  };
  return aspectsInPlay(world, others)
    .map((aspect) => {
      const usable = aspect.invokes.filter((holder) =>
        spendableInvoke(world, user, purse, { ...aspect, invokes: [holder] }),
      );
      const teammates = [...new Set(aspect.invokes)].filter(
        (holder) => side.pc && holder !== side.who && find(world, holder, "character"),
      );
      return { aspect, free: usable.length, teammates };
    })
    .filter(
      ({ aspect, free, teammates }) =>
        free + teammates.length > 0 || (aspect.kind !== "boost" && !isUsed(card, side, aspect.ref)),
    )
    .map((offer) => ({ offer, rank: rank(offer) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ offer }) => offer);
}

/** An aspect that the user may bring into this card. */
export function needInPlay(tx: Tx, card: RollBase, ref: Ref): Aspect {
  const aspect = need(tx, ref, "aspect");
  const seen = seenByGiver(tx);
  const [owner, others] = [parentOf(ref), participants(needRollCard(seen, card.ref))];
  // An NPC with no part in the roll is in play only for as long as they are in the scene.
  if (find(tx, owner, "npc") && !others.includes(owner)) relyOnCast(tx);
  return aspectOwners(seen, others).includes(owner) ? aspect : refuse("notInPlay");
}

/** An aspect that is named while it is used. It is written down on the scene, unseen if the card is private. */
export function nameAspect(tx: Tx, card: CardBase, name: string): Aspect {
  if (!name) refuse("blank");
  tx.relyOn(sceneInPlay(tx)?.ref ?? "", "explicit");
  if (sceneInPlay(tx)?.explicit) refuse("explicitScene");
  return addAspect(tx, "", { name, hidden: isPrivate(card) });
}
