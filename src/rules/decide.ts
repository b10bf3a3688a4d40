import * as v from "valibot";
import { blankFaces, type DiceSpec, fitsSpec } from "./base/dice.ts";
import { attempt, type Reason, refuse, type Say } from "./base/refusal.ts";
import { commands } from "./engine/command.ts";
import { recordOf } from "./engine/log.ts";
import type { LogRecord } from "./engine/record.ts";
import { type Change, Tx } from "./engine/tx.ts";
import type { User, World } from "./engine/world.ts";
import type { Command } from "./install.ts";

/** A command as it reaches the rules. */
export interface Submission {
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
