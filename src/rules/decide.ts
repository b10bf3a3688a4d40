import * as v from "valibot";
import type { Command } from "./commands.ts";
import { blankFaces, fitsSpec, type DiceSpec } from "./dice/dice.ts";
import type { Runnable } from "./engine/command.ts";
import { recordOf, type LogRecord } from "./engine/log.ts";
import { attempt, refuse, type Reason, type Say } from "./engine/refusal.ts";
import { Tx, type Change } from "./engine/tx.ts";
import type { User, World } from "./engine/world.ts";
import { usualCommands } from "./usual-commands.ts";

/** A command as it reaches the rules. */
export interface Order {
  id: string;
  user: User;
  command: unknown;
  /** The faces of each roll that `rehearse` asked for. */
  dice: number[][];
}

export type Decision = { changes: Change[]; record: LogRecord } | { refusal: Reason };

export interface WantedRoll extends DiceSpec {
  secret: boolean;
}

const table = new Map<string, Runnable>(Object.entries(usualCommands));
const typed = v.object({ type: v.string() });
const typeOf = (command: unknown): string => (v.is(typed, command) ? command.type : "");

const ON_DEMAND = {
  upkeep: async () => (await import("./upkeep-commands.ts")).upkeepCommands,
  exchanges: async () => (await import("./exchange/commands.ts")).exchangeCommands,
  contests: async () => (await import("./contests/commands.ts")).contestCommands,
};

/** Fetches a set of commands that start-up leaves out, or every set. A view awaits this before it tries one. */
export async function loadCommands(set?: keyof typeof ON_DEMAND): Promise<void> {
  const loaders = set ? [ON_DEMAND[set]] : Object.values(ON_DEMAND);
  for (const commands of await Promise.all(loaders.map(async (load) => load())))
    for (const [type, runnable] of Object.entries<Runnable>(commands)) table.set(type, runnable);
}

/** Whether a command can be decided or rehearsed without fetching anything. */
export const isLoaded = (command: unknown): boolean => table.has(typeOf(command));

/** Await this before deciding or rehearsing a command that could be of any type. */
export async function loadCommand(command: unknown): Promise<void> {
  if (!isLoaded(command)) await loadCommands();
}

function run(tx: Tx, command: unknown): Reason | undefined {
  return attempt(() => (table.get(typeOf(command)) ?? refuse("malformed")).run(tx, command));
}

/** State and a command in; changes, or a refusal, out. */
export function decide(world: World, { id, user, command, dice }: Order, say: Say): Decision {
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
