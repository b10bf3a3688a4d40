import { addHelp, addTwist, type HandedHit, handedHits, hitOf, passHits, resultOfHit } from "../../actions/index.ts";
import { is, patch, type Ref, refuse } from "../../base/index.ts";
import { command, controls, emit, gm, need, ownsActor, type Tx } from "../../engine/index.ts";
import { needSide, outcomeNote, type RollKind } from "../../model/index.ts";
import { abandonCard, dropSides, takeDecision, withStunts } from "../../rolls/index.ts";
import { addAspect } from "../../scenes/index.ts";
import { editCard } from "../../sight/index.ts";
import { contestSetupCommands, editUndecided } from "./contest-setup.ts";
import {
  addScale,
  type Contender,
  contenderOf,
  type ContestCard,
  contestDecision,
  contestStandings,
  contestTotal,
  finishContest,
  forfeitOf,
  isAttempting,
  marksOf,
  needContender,
  scoringSide,
  sidesIn,
  winnerOf,
} from "./contest.ts";
import { needAble, rollerInput, rollFresh, startAdvantage } from "./trial.ts";

function editAs(tx: Tx, ref: Ref, actor: Ref) {
  const card = editUndecided(tx, ref);
  const contender = contenderOf(card, actor) ?? refuse("notAllowed");
  if (forfeitOf(tx, contender)) refuse("rollForfeited");
  return { card, contender, person: needAble(tx, actor) };
}

const hasAttempted = ({ attempts }: Contender, actor: Ref): boolean => attempts.some((each) => each.actor === actor);

/** A threat hits everyone on a side that it beats, for the difference. A side without a roll stands at the ladder's zero. */
function threaten(tx: Tx, card: ContestCard, threat: Contender): void {
  const force = contestTotal(tx, card, threat);
  if (force === undefined) return;
  const from = threat.members[0] ?? threat.id;
  for (const contender of card.contenders.filter((other) => other !== threat)) {
    const shifts = force - (contestTotal(tx, card, contender) ?? tx.rules.ladder.zero);
    for (const to of shifts > 0 ? contender.members : []) {
      const hit: HandedHit = { id: tx.newId(), from, to, row: "", outcome: "succeed", shifts, weapon: 0, trade: false };
      if (hitOf(tx, resultOfHit(card, hit)) > 0) card.hits.push(hit);
    }
  }
}

function score(tx: Tx, card: ContestCard): void {
  const { marks, tied } = marksOf(tx, card);
  card.history.push({ marks });
  card.effects = card.effects.filter(({ unnamed }) => unnamed);
  if (tied) card.effects.push(addTwist(tx));
  for (const contender of card.contenders) if (contender.threat) threaten(tx, card, contender);

  for (const { id } of card.contenders) withStunts(tx, card, id);
  for (const { contender: id, won } of marks) {
    const contender = needContender(card, id);
    dropSides(card, [contender.roll]);
    patch(contender, { victories: contender.victories + won, roll: "", attempts: [] });
  }
  card.entries = [];
  card.stunts = [];
  emit(tx, "exchangeEnded", {});
  passHits(tx, card);
}

const contestPlayCommands = {
  /** The side's one roll of the exchange. */
  "contest.roll": command({
    input: rollerInput,
    who: ownsActor,
    decide(tx, { card: ref, actor, traits }) {
      const { card, contender, person } = editAs(tx, ref, actor);
      if (contender.roll) refuse("sideHasRolled");
      if (isAttempting(tx, contender)) refuse("attemptOpen");
      contender.roll = rollFresh(tx, card, person, traits);
      addScale(tx, card, contender);
    },
  }),

  /** An advantage, tried before the side's roll and at the risk of it. */
  "contest.advantage": command({
    input: rollerInput,
    who: ownsActor,
    decide(tx, { card, actor, traits }) {
      const { contender, person } = editAs(tx, card, actor);
      if (contender.roll) refuse("sideHasRolled");
      if (hasAttempted(contender, actor)) refuse("hasTried", { name: person.name });
      contender.attempts.push({ check: startAdvantage(tx, person, traits), actor, excused: false });
    },
  }),

  "contest.help": command({
    input: { card: is.ref, actor: is.ref },
    who: ownsActor,
    decide(tx, { card: ref, actor }) {
      const { card, contender, person } = editAs(tx, ref, actor);
      const side = contender.roll ? needSide(card, contender.roll) : refuse("notRolled");
      const busy = side.who === actor || card.entries.some(({ kind, source }) => kind === "assist" && source === actor);
      if (busy) refuse("alreadyInCheck", { name: person.name });
      if (hasAttempted(contender, actor)) refuse("hasTried", { name: person.name });
      addHelp(tx, card, side, person);
    },
  }),

  /** Keeps the roll after a failed advantage, by giving the other side a free invoke. */
  "contest.keepRoll": command({
    input: { card: is.ref, contender: is.id },
    who(tx, { card: ref, contender }) {
      const card = need(tx, ref, "contest");
      return gm(tx) || sidesIn(card, needContender(card, contender)).some(({ who }) => controls(tx, tx.user, who));
    },
    decide(tx, { card: ref, contender: id }) {
      if (!tx.rules.variants.contestCost) refuse("noSuchAction");
      const card = editUndecided(tx, ref);
      const contender = needContender(card, id);
      const attempt = forfeitOf(tx, contender) ?? refuse("changed");
      const [leader] = card.contenders
        .filter((other) => other !== contender)
        .toSorted((a, b) => b.victories - a.victories);
      const [first] = leader ? sidesIn(card, leader) : [];
      const bothPcs = first?.pc && sidesIn(card, contender).some(({ pc }) => pc);
      const holder = bothPcs ? first.who : first?.pc ? "pcs" : "npcs";
      const { ref: aspect, name: text } = addAspect(tx, "", { name: tx.say("Contest.unnamedSlip"), invokes: [holder] });
      attempt.excused = true;
      card.effects.push(outcomeNote("backfired", { who: attempt.actor, aspect, text, count: 1, unnamed: true }));
    },
  }),

  /** Scores the exchange and begins the next. A side that has not rolled by then scores nothing. */
  "contest.score": command({
    input: { card: is.ref, revision: is.id },
    who: gm,
    decide(tx, { card: ref, revision }) {
      const card = editUndecided(tx, ref);
      takeDecision(tx, card, { revision }, () => score(tx, card));
    },
  }),

  /** Closes a contest without a winner. */
  "contest.cancel": command({
    input: { card: is.ref },
    who: gm,
    decide: (tx, { card }) => abandonCard(tx, editCard(tx, card, "contest")),
  }),
};

export const contestKind = {
  commands: { ...contestSetupCommands, ...contestPlayCommands },
  // A contender's side has its team's name, even where one person stands for it.
  retell: (card, again) => ({
    ...card,
    name: again(card.name, "side"),
    sides: card.sides.map((side) => ({ ...side, name: again(side.name, "side") })),
  }),
  summary(card, say) {
    const winner = winnerOf(card);
    return winner ? say("Contest.wonBy", { names: needSide(card, winner.id).name }) : card.name || say("Contest.title");
  },
  opponentsOf: (card, side) =>
    card.contenders.flatMap((contender) =>
      contender.roll === side.id || contender.id === side.id ? [] : sidesIn(card, contender).map(({ who }) => who),
    ),
  counts: (card, side) => card.contenders.some((contender) => scoringSide(card, contender)?.id === side.id),
  standings: contestStandings,
  decision: contestDecision,
  hitsTaken: finishContest,
  waitingHits: handedHits,
  abandon: (_, card) => void (card.hits = []),
} satisfies RollKind<ContestCard>;
