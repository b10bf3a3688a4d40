import { declareCommands } from "./declare.ts";
import { outcomeCommands } from "./outcomes.ts";
import { scrambleCommands } from "./scramble.ts";

export const exchangeCommands = { ...declareCommands, ...scrambleCommands, ...outcomeCommands };
