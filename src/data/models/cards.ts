import {
  ACTIONS,
  ACTOR,
  BARGAIN_ANSWERS,
  type BargainCard,
  type CallCard,
  type ChallengeCard,
  type Check,
  COMPEL_ANSWERS,
  type CompelCard,
  type ContestCard,
  DEEDS,
  type ExchangeCard,
  GROUNDS,
  type InitiativeCard,
  IRREGULARITIES,
  LINK_KINDS,
  METHODS,
  OUTCOME_SCALES,
  OUTCOMES,
  QUESTION_STAGES,
  type QuestionCard,
  RANGES,
  RESULTS,
  RULINGS,
  SCORINGS,
  type SurpriseCard,
  SYMMETRIES,
  TASK_RESULTS,
  TIE_RULES,
} from "../../rules/index.ts";
import { field } from "../fields.ts";
import { cardFields, hitsField, rollFields, subjectField, weaponField } from "./card-fields.ts";
import { model, type Stored } from "./model.ts";

/** Who sees a card is Foundry's to store, so that its own "reveal" and "make private" work. */
type StoredCard<E> = Stored<E, "author" | "whisper" | "blind">;

const blocking = () => ({ against: field.oneOf(ACTIONS), guards: field.text() });

/** Many things read the open checks, so a damaged one is kept out of play. Its own card says that it is damaged. */
function whole(check: StoredCard<Check>): StoredCard<Check> {
  const { sides, targets } = check;
  const sound =
    sides[0]?.id === ACTOR && targets.length > 0 && targets.every(({ side }) => sides.some(({ id }) => id === side));
  return sound ? check : { ...check, open: false, sides: [], targets: [], effects: [] };
}

export const CARD_MODELS = {
  check: model(
    () => ({
      ...rollFields(),
      action: field.oneOf(ACTIONS),
      targets: field.list(
        field.shape({
          side: field.text(),
          bias: field.whole(),
          range: field.oneOf(["", ...RANGES]),
          ruled: field.oneOf(["", ...OUTCOMES]),
          applied: field.flag(),
          result: field.shapeOrNull({
            outcome: field.oneOf(OUTCOMES),
            total: field.whole(),
            against: field.whole(),
            shifts: field.whole(),
            command: field.text(),
          }),
        }),
      ),
      subject: subjectField(),
      weapon: weaponField(),
      trade: field.flag(),
      blocking: field.shape(blocking()),
      blocks: field.list(
        field.shape({
          ...blocking(),
          by: field.text(),
          name: field.text(),
          text: field.text(),
          total: field.whole(),
          on: field.flag(),
        }),
      ),
      zone: field.text(),
      holds: field.list(field.shape({ user: field.text(), name: field.text() })),
      irregular: field.oneOf(["", ...IRREGULARITIES]),
      combatant: field.text(),
      scale: field.oneOf(OUTCOME_SCALES),
      zero: field.whole(),
      treats: field.text(),
      narration: field.text(),
    }),
    (data): StoredCard<Check> => whole({ type: "check", ...data }),
  ),
  initiative: model(
    () => ({ ...rollFields(), encounter: field.text(), difficulty: field.whole() }),
    (data): StoredCard<InitiativeCard> => ({ type: "initiative", ...data }),
  ),
  surprise: model(
    () => ({
      ...rollFields(),
      encounter: field.text(),
      side: field.text(),
      name: field.text(),
      ambushers: field.list(field.text()),
      prepared: field.flag(),
      groups: field.shape({ ambush: field.flag(), notice: field.flag() }),
    }),
    (data): StoredCard<SurpriseCard> => ({ type: "surprise", ...data }),
  ),
  compel: model(
    () => ({
      ...cardFields(),
      who: field.text(),
      name: field.text(),
      aspect: field.text(),
      text: field.text(),
      hidden: field.flag(),
      complication: field.text(),
      selfDeclared: field.flag(),
      proposer: field.text(),
      proposerName: field.text(),
      stake: field.count(),
      pays: field.count(),
      refusalCost: field.count(),
      check: field.text(),
      answer: field.oneOf(["", ...COMPEL_ANSWERS]),
    }),
    (data): StoredCard<CompelCard> => ({ type: "compel", ...data }),
  ),
  question: model(
    () => ({
      ...cardFields(),
      who: field.text(),
      name: field.text(),
      text: field.text(),
      stage: field.oneOf(QUESTION_STAGES),
    }),
    (data): StoredCard<QuestionCard> => ({ type: "question", ...data }),
  ),
  bargain: model(
    () => ({
      ...cardFields(),
      who: field.text(),
      name: field.text(),
      check: field.text(),
      price: field.text(),
      answer: field.oneOf(["", ...BARGAIN_ANSWERS]),
    }),
    (data): StoredCard<BargainCard> => ({ type: "bargain", ...data }),
  ),
  call: model(
    () => ({
      ...cardFields(),
      text: field.text(),
      difficulty: field.whole(),
      secret: field.flag(),
      called: field.list(field.shape({ who: field.text(), name: field.text(), answered: field.flag() })),
    }),
    (data): StoredCard<CallCard> => ({ type: "call", ...data }),
  ),
  contest: model(
    () => ({
      ...rollFields(),
      name: field.text(),
      goal: field.count(3),
      scoring: field.oneOf(SCORINGS),
      ties: field.oneOf(TIE_RULES),
      contenders: field.list(
        field.shape({
          id: field.text(),
          members: field.list(field.text()),
          difficulty: field.whole(),
          threat: field.flag(),
          victories: field.count(),
          roll: field.text(),
          attempts: field.list(field.shape({ check: field.text(), actor: field.text(), excused: field.flag() })),
        }),
      ),
      history: field.list(
        field.shape({
          marks: field.list(field.shape({ contender: field.text(), score: field.numberOrNull(), won: field.count() })),
        }),
      ),
      hits: hitsField(),
    }),
    (data): StoredCard<ContestCard> => ({ type: "contest", ...data }),
  ),
  challenge: model(
    () => ({
      ...rollFields(),
      name: field.text(),
      tasks: field.list(
        field.shape({
          id: field.text(),
          trait: field.text(),
          roll: field.text(),
          choice: field.text(),
          result: field.oneOf(TASK_RESULTS),
        }),
      ),
    }),
    (data): StoredCard<ChallengeCard> => ({ type: "challenge", ...data }),
  ),
  exchange: model(
    () => ({
      ...rollFields(),
      encounter: field.text(),
      round: field.count(),
      previous: field.text(),
      options: field.shape({
        method: field.oneOf(METHODS),
        symmetry: field.oneOf(SYMMETRIES),
        ties: field.oneOf(TIE_RULES),
      }),
      revealed: field.flag(),
      declarations: field.list(
        field.shape({
          side: field.text(),
          team: field.text(),
          action: field.oneOf(DEEDS),
          broad: field.flag(),
          secret: field.flag(),
          user: field.text(),
          subject: subjectField(),
          weapon: weaponField(),
          parts: field.list(
            field.shape({
              id: field.text(),
              targets: field.list(field.text()),
              bias: field.whole(),
              defence: field.numberOrNull(),
              difficulty: field.numberOrNull(),
              ruled: field.oneOf(["", ...RULINGS]),
              choice: field.text(),
              trade: field.flag(),
              passed: field.flag(),
            }),
          ),
        }),
      ),
      edits: field.list(field.shape({ kind: field.oneOf(LINK_KINDS), from: field.text(), to: field.text() })),
      bonds: field.list(field.shape({ a: field.text(), b: field.text() })),
      applied: field.text(),
      results: field.list(
        field.shape({
          id: field.text(),
          result: field.oneOf(RESULTS),
          shifts: field.whole(),
          score: field.whole(),
          ground: field.oneOf(GROUNDS),
          by: field.list(field.text()),
          total: field.whole(),
          against: field.numberOrNull(),
        }),
      ),
      hits: hitsField(),
    }),
    (data): StoredCard<ExchangeCard> => ({ type: "exchange", ...data }),
  ),
};
