import { is, type Ref, refuse } from "../base/index.ts";
import {
  command,
  controls,
  gm,
  lastRecordWith,
  type LogRecord,
  need,
  stepsOf,
  takeBack,
  type Tx,
  type World,
} from "../engine/index.ts";
import { atMoment, currentPlayer, fightAt, runningAt } from "./turn-commands.ts";

// Each way of stepping back finds the record that stepped forward, and undoes it.

/** The newest record that changed the encounter in this way. `before` has the earlier values of the fields that it changed. */
const lastChange = (
  tx: Tx,
  encounter: Ref,
  fits: (before: Record<string, unknown>) => boolean,
): LogRecord | undefined => lastRecordWith(tx, ({ ref, before }) => ref === encounter && !!before && fits(before));

/** Moving the turn on and nothing else goes back without a question. */
const onlyMovesOn = ({ type, rolls }: LogRecord): boolean =>
  rolls === 0 && /^(turn\.(give|end)|round\.next|encounter\.start)$/.test(type);

export const stepBackCommands = {
  /** Gives back a turn that was taken by mistake. */
  "turn.release": command({
    input: atMoment,
    who: currentPlayer,
    decide(tx, input) {
      if (!runningAt(tx, input).current) refuse("turnMoved");
      const began = lastChange(tx, input.encounter, (before) => "current" in before || "round" in before);
      const endedAnother = !!began && stepsOf(began).some(({ before = {} }) => before.current || "round" in before);
      if (endedAnother && !tx.user.gm && began.user !== tx.user.id && began.type !== "turn.give") refuse("notAllowed");
      takeBack(tx, began, onlyMovesOn);
    },
  }),

  /** Gives the turn back to whoever had the one before. In the fight's first turn, it gives that turn back. */
  "turn.back": command({
    input: atMoment,
    who: gm,
    decide(tx, input) {
      const { round, current } = runningAt(tx, input).encounter;
      const first = lastChange(tx, input.encounter, (before) => !!before.current || "round" in before);
      const began = stepsOf(first ?? refuse("undoTooOld")).some(({ before }) => before?.round === 0);
      const taken = lastChange(tx, input.encounter, (before) => "current" in before);
      if (began && round === 1 && (!current || taken === first)) refuse("firstTurn");
      takeBack(tx, began ? taken : first, onlyMovesOn);
    },
  }),

  /** Goes back to the end of the round before. */
  "round.back": command({
    input: atMoment,
    who: gm,
    decide(tx, input) {
      if (fightAt(tx, input).encounter.round === 0) refuse("notStarted");
      takeBack(
        tx,
        lastChange(tx, input.encounter, (before) => "round" in before),
        onlyMovesOn,
      );
    },
  }),

  /** Takes back a token's last move that cost something. */
  "move.back": command({
    input: { token: is.ref },
    who: (tx, { token }) => controls(tx, tx.user, need(tx, token, "token").actor),
    decide: (tx, { token }) => takeBack(tx, lastMoveOf(tx, token)),
  }),
};

const lastMoveOf = (world: World, token: Ref): LogRecord | undefined =>
  lastRecordWith(world, ({ ref, fields }) => ref === token && fields.includes("x"));
