import type * as v from "valibot";
import { contestCommands } from "./contests/commands.ts";
import { exchangeCommands } from "./exchange/commands.ts";
import { upkeepCommands } from "./upkeep-commands.ts";
import { usualCommands } from "./usual-commands.ts";

/** Every command by its type. The system fetches most of them on demand, so it imports only types from here. */
export const commands = { ...usualCommands, ...upkeepCommands, ...contestCommands, ...exchangeCommands };

export type CommandType = keyof typeof commands;

export type CommandOf<T extends CommandType> = { type: T } & v.InferInput<(typeof commands)[T]["schema"]>;

export type Command = { [T in CommandType]: CommandOf<T> }[CommandType];
