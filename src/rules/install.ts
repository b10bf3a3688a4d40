import type * as v from "valibot";
import { GRANT_EFFECTS, HARM_EFFECTS, hitCommands } from "./actions/index.ts";
import { checkKind } from "./cards/check/kind.ts";
import { challengeKind } from "./cards/contests/challenge-commands.ts";
import { contestKind } from "./cards/contests/contest-commands.ts";
import { BOND_EFFECTS } from "./cards/exchange/bonds.ts";
import { exchangeKind, simultaneous } from "./cards/exchange/kind.ts";
import { featKind } from "./cards/feat.ts";
import { initiativeKind } from "./cards/initiative.ts";
import { noticeKind } from "./cards/notice.ts";
import { bargainKind } from "./cards/offers/bargain.ts";
import { callKind } from "./cards/offers/call.ts";
import { compelKind } from "./cards/offers/compel.ts";
import { questionKind } from "./cards/offers/question.ts";
import { SPREAD_EFFECTS } from "./cards/spread.ts";
import { surpriseKind } from "./cards/surprise.ts";
import { commands, listeners, type Runnable, undo } from "./engine/index.ts";
import { cardKinds, otherRatings, turnOrders } from "./model/index.ts";
import { presets, PRESETS } from "./options/index.ts";
import { groupCommands } from "./people/group-commands.ts";
import { startingConditions } from "./people/harm/starting-marks.ts";
import { TRACK_KINDS } from "./people/harm/track-kinds.ts";
import { rolledTracks, trackKinds } from "./people/harm/track.ts";
import { npcCommands } from "./people/npc.ts";
import { stuntEffects } from "./people/stunts/effect.ts";
import { ROLL_EFFECTS } from "./people/stunts/roll-effects.ts";
import { arrearsCommands } from "./play/arrears.ts";
import { bigBadCommands, bigBadListeners } from "./play/big-bads.ts";
import { clearing } from "./play/clearing.ts";
import { countdownListeners } from "./play/countdown-triggers.ts";
import { countdownCommands } from "./play/countdowns.ts";
import { encounterCommands } from "./play/encounter-commands.ts";
import { harmCommands } from "./play/harm-commands.ts";
import { improviseCommands } from "./play/improvise.ts";
import { lifeCycleCommands } from "./play/life-cycles.ts";
import { characterCommands } from "./play/making/character-commands.ts";
import { gameCommands, gameListeners } from "./play/making/game-commands.ts";
import { growthListeners } from "./play/making/growth.ts";
import { buyingCommands } from "./play/making/stunt-buying.ts";
import { trioCommands } from "./play/making/trio.ts";
import { milestoneCommands } from "./play/milestones.ts";
import { obstacleCommands } from "./play/obstacle-commands.ts";
import { parkingCommands } from "./play/parking.ts";
import { peopleCommands } from "./play/people-commands.ts";
import { pointCommands } from "./play/point-commands.ts";
import { rulesCommands } from "./play/rules-commands.ts";
import { sceneCommands } from "./play/scene-commands.ts";
import { chronicle } from "./play/story/chronicle.ts";
import { spotlighting } from "./play/story/spotlight.ts";
import { storyCommands } from "./play/story/story-commands.ts";
import { thingCommands } from "./play/things.ts";
import { trackCommands } from "./play/track-commands.ts";
import { weaponCommands } from "./play/weapon-commands.ts";
import { rollCommands, scaleCommands, spendCommands, stuntCommands } from "./rolls/index.ts";
import { aspectCommands, pinCommands } from "./scenes/index.ts";
import { summarising } from "./sight/index.ts";
import { circumstanceCommands } from "./turns/circumstance-commands.ts";
import { gearCommands } from "./turns/gear.ts";
import { free } from "./turns/orders/free.ts";
import { pooled } from "./turns/orders/pooled.ts";
import { popcorn } from "./turns/orders/popcorn.ts";
import { rated } from "./turns/orders/rated.ts";
import { rosterCommands } from "./turns/roster.ts";
import { moveCommands } from "./turns/space/move-commands.ts";
import { MOVE_EFFECTS } from "./turns/space/stride.ts";
import { zoneCommands } from "./turns/space/zone-commands.ts";
import { stepBackCommands } from "./turns/step-back.ts";
import { turnCommands } from "./turns/turn-commands.ts";

// Fills the tables. Importing this is what makes the rules playable.

const CARDS = {
  check: checkKind,
  initiative: initiativeKind,
  surprise: surpriseKind,
  compel: compelKind,
  question: questionKind,
  bargain: bargainKind,
  call: callKind,
  contest: contestKind,
  challenge: challengeKind,
  exchange: exchangeKind,
  notice: noticeKind,
  feat: featKind,
};

/** The commands that belong to no kind of card. */
const SUBJECTS = [
  { undo },
  arrearsCommands,
  aspectCommands,
  bigBadCommands,
  buyingCommands,
  characterCommands,
  circumstanceCommands,
  countdownCommands,
  encounterCommands,
  gameCommands,
  gearCommands,
  groupCommands,
  harmCommands,
  hitCommands,
  improviseCommands,
  lifeCycleCommands,
  milestoneCommands,
  moveCommands,
  npcCommands,
  obstacleCommands,
  parkingCommands,
  peopleCommands,
  pinCommands,
  pointCommands,
  rollCommands,
  rosterCommands,
  rulesCommands,
  scaleCommands,
  sceneCommands,
  stepBackCommands,
  storyCommands,
  stuntCommands,
  thingCommands,
  spendCommands,
  trackCommands,
  trioCommands,
  turnCommands,
  weaponCommands,
  zoneCommands,
] as const;

presets.addAll(PRESETS);
for (const effects of [ROLL_EFFECTS, GRANT_EFFECTS, HARM_EFFECTS, SPREAD_EFFECTS, MOVE_EFFECTS, BOND_EFFECTS])
  stuntEffects.addAll(effects);
trackKinds.addAll(TRACK_KINDS);
otherRatings.add("tracks", rolledTracks);
turnOrders.addAll({ free, rated, popcorn, pooled, simultaneous });
cardKinds.addAll(CARDS);
const kinds = cardKinds.rows();
for (const table of [...SUBJECTS, ...kinds.map((kind) => kind.commands)]) commands.addAll(table);
listeners.push(
  clearing,
  startingConditions,
  bigBadListeners,
  countdownListeners,
  gameListeners,
  growthListeners,
  ...kinds.flatMap((kind) => kind.listeners ?? []),
  summarising,
  spotlighting,
  chronicle,
);

type CommandsIn<T> =
  T extends Record<string, Runnable<v.GenericSchema>>
    ? { [Type in keyof T]: { type: Type } & v.InferInput<T[Type]["schema"]> }[keyof T]
    : never;

export type Command = CommandsIn<(typeof SUBJECTS)[number] | (typeof CARDS)[keyof typeof CARDS]["commands"]>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
