import * as v from "valibot";
import { attempt, blankFaces, type DiceSpec, fitsSpec, type Reason, refuse, type Say } from "./base/index.ts";
import { type Change, commands, type LogRecord, recordOf, Tx, type User, type World } from "./engine/index.ts";
import type { Command } from "./install.ts";

/** A command as it reaches the rules. */
interface Submission {
  id: string;
  user: User;
  command: unknown;
  /** The faces of each roll that `rehearse` asked for. */
  dice: number[][];
}

export type Verdict = { changes: Change[]; record: LogRecord } | { refusal: Reason };

export interface WantedRoll extends DiceSpec {
  secret: boolean;
}

const typed = v.object({ type: v.string() });
const typeOf = (command: unknown): string => (v.is(typed, command) ? command.type : "");

function run(tx: Tx, command: unknown): Reason | undefined {
  return attempt(() => (commands.get(typeOf(command)) ?? refuse("malformed")).run(tx, command));
}

/** State and a command in; changes, or a refusal, out. */
export function decide(world: World, { id, user, command, dice }: Submission, say: Say): Verdict {
  let rolled = 0;
  const roll = (spec: DiceSpec): number[] => {
    const faces = dice[rolled++];
    return faces && fitsSpec(spec, faces) ? faces : refuse("changed");
  };
  const tx = new Tx(world, { id, user, say, roll });
  const refusal = run(tx, command);
  if (refusal) return { refusal };
  const changes = tx.changes();
  return { changes, record: recordOf(tx, typeOf(command), changes) };
}

/**
 * Tries a command with blank dice and keeps nothing. It tells a view whether this user may give it now, and tells the
 * roller's client which dice to roll.
 */
export function rehearse(
  world: World,
  user: User,
  command: Command | Record<string, unknown>,
  say: Say,
): { refusal: Reason | undefined; rolls: WantedRoll[] } {
  const rolls: WantedRoll[] = [];
  const roll = (spec: DiceSpec, secret: boolean): number[] => {
    rolls.push({ kind: spec.kind, edge: spec.edge, secret });
    return blankFaces(spec);
  };
  return { refusal: run(new Tx(world, { id: "rehearsalOnly000", user, say, roll }), command), rolls };
}
