import * as v from "valibot";
import { is, parentOf, type Ref, refuse } from "../../base/index.ts";
import {
  type CardBase,
  command,
  controls,
  find,
  gm,
  need,
  openCardsOf,
  relyOnCards,
  type Tx,
  type World,
} from "../../engine/index.ts";
import { type CardKind, needPerson, participants, sharedThings } from "../../model/index.ts";
import type { Rules } from "../../options/index.ts";
import { economyOf, movePoints, purseOf } from "../../points/index.ts";
import { abandonCard, closeCard } from "../../rolls/index.ts";
import {
  aspectOwners,
  castOf,
  editCard,
  isSecret,
  namedFor,
  publicName,
  seenByGiver,
  seesCard,
} from "../../sight/index.ts";
import { actorOf, type Check } from "../check/check.ts";
import { newOffer, noteOn } from "./offer.ts";

export const COMPEL_ANSWERS = ["accepted", "refused", "withdrawn"] as const;

export interface CompelCard extends CardBase {
  type: "compel";
  /** Who is compelled. */
  who: Ref;
  name: string;
  aspect: Ref;
  text: string;
  /** Whether only the GM may read `text`. */
  hidden: boolean;
  complication: string;
  /** Whether the character's own player proposed it, so that the GM is the one to answer. */
  selfDeclared: boolean;
  /** The character of another player who proposed it, or "". */
  proposer: Ref;
  proposerName: string;
  /** What the proposer paid. */
  stake: number;
  pays: number;
  refusalCost: number;
  /** The check that it is attached to, or "". */
  check: Ref;
  answer: (typeof COMPEL_ANSWERS)[number] | "";
}

declare module "../../engine/entities.ts" {
  interface Entities {
    compel: CompelCard;
  }
}

/** What a compel pays that the character's own player did not declare. */
const OFFERED_PAYS: Record<Rules["compelPays"], number> = { always: 1, selfDeclared: 0 };

const cause = (card: CompelCard, key: string) => ({
  cause: key,
  detail: card.text,
  source: card.aspect,
  card,
  secret: card.hidden,
});

const proposes = (tx: Tx, { card }: { card: Ref }): boolean => gm(tx) || need(tx, card, "compel").author === tx.user.id;

export const compelsOn = (world: World, check: Check): CompelCard[] =>
  openCardsOf(world, "compel").filter((card) => card.check === check.ref);

/** Gives an unanswered compel's proposer their point back. */
function withdraw(tx: Tx, card: CompelCard): void {
  if (tx.get(card.proposer)) movePoints(tx, card.proposer, card.stake, cause(card, "compelWithdrawn"));
  card.answer = "withdrawn";
}

function attachable(tx: Tx, ref: Ref, who: Ref): Check {
  const check = need(tx, ref, "check");
  if (actorOf(check).who !== who) refuse("gone");
  return check.open ? check : refuse("closed");
}

const compelCommands = {
  "compel.offer": command({
    input: { who: is.ref, aspect: is.ref, complication: v.optional(is.line, ""), check: v.optional(is.ref, "") },
    // The GM would only be making an offer to themselves. The players' thing has no points: its aspects compel its crew.
    who: (tx, { who }) => (gm(tx) ? tx.get(who)?.type !== "npc" : !sharedThings(tx).includes(who)),
    decide(tx, input) {
      const { user, rules } = tx;
      const check = input.check ? attachable(tx, input.check, input.who) : undefined;
      const own = controls(tx, user, input.who);
      const seen = seenByGiver(tx);
      const others = [...(check ? participants(need(seen, check.ref, "check")) : []), ...(own ? [input.who] : [])];
      const person = needPerson(tx, castOf(seen, others).find(({ ref }) => ref === input.who)?.ref ?? "");
      const aspect = need(tx, input.aspect, "aspect");
      if (!aspectOwners(seen, others).includes(parentOf(aspect.ref))) refuse("notInPlay");
      if (aspect.kind === "boost") refuse("boostCompel");
      relyOnCards(tx, "compel.offer", aspect.ref);
      const twin = openCardsOf(tx, "compel").some(
        (card) => card.who === person.ref && card.aspect === aspect.ref && seesCard(user, card),
      );
      if (twin) refuse("alreadyCompelled", { name: person.name });
      const selfDeclared = own && !user.gm;
      const stake = own ? 0 : economyOf(tx).proposalCost;
      const proposer = own ? undefined : find(tx, user.character, "character");
      if (stake > 0 && !proposer) refuse("noCharacter");
      const name = publicName(tx, person);
      const card = tx.create<CompelCard>({
        type: "compel",
        ...newOffer(tx, person.ref, check),
        who: person.ref,
        name,
        aspect: aspect.ref,
        text: aspect.name,
        hidden: isSecret(tx, aspect),
        complication: input.complication,
        selfDeclared,
        proposer: proposer?.ref ?? "",
        proposerName: user.gm ? "" : user.name,
        stake,
        pays: selfDeclared ? 1 : OFFERED_PAYS[rules.compelPays],
        refusalCost: selfDeclared ? 0 : rules.refusalCost,
        check: input.check,
        answer: "",
      });
      if (proposer) movePoints(tx, proposer.ref, -stake, cause(card, "compelProposed"));
    },
  }),

  "compel.describe": command({
    input: { card: is.ref, text: is.line },
    who: proposes,
    decide(tx, { card, text }) {
      editCard(tx, card, "compel").complication = text;
    },
  }),

  "compel.answer": command({
    /** `complication` is the one that the user read. */
    input: { card: is.ref, accept: v.boolean(), complication: v.optional(is.line) },
    who(tx, { card }) {
      const { selfDeclared, who } = need(tx, card, "compel");
      return selfDeclared ? gm(tx) : controls(tx, tx.user, who);
    },
    decide(tx, input) {
      const card = editCard(tx, input.card, "compel");
      if ((input.complication ?? card.complication) !== card.complication) refuse("changed");
      const purse = purseOf(needPerson(tx, card.who));
      if (input.accept) movePoints(tx, purse, card.pays, cause(card, "compelAccepted"));
      else movePoints(tx, purse, -card.refusalCost, cause(card, "compelRefused"));
      closeCard(tx, card).answer = input.accept ? "accepted" : "refused";
      const check = find(tx, card.check, "check");
      const { who, aspect, text, hidden } = card;
      if (input.accept && check?.open) noteOn(tx, check, "compelled", { who, aspect, text, hidden });
    },
  }),

  "compel.withdraw": command({
    input: { card: is.ref },
    who: proposes,
    decide: (tx, { card }) => abandonCard(tx, editCard(tx, card, "compel")),
  }),
};

export const compelKind = {
  commands: compelCommands,
  retell: (card, again) => ({ ...card, text: again(card.text, "aspect") }),
  summary: ({ answer, name }, say) => say(`Summary.compel.${answer || "open"}`, { name }),
  redact(sight, card) {
    const secret = !sight.user.gm && (card.hidden || (card.open && sight.hides(card.aspect)));
    return namedFor(sight, secret ? { ...card, aspect: "", text: sight.say("Check.hiddenAspect") } : card);
  },
  abandon: withdraw,
} satisfies CardKind<CompelCard>;
