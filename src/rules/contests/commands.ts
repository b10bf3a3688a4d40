import { challengeCommands } from "./challenge-commands.ts";
import { contestPlayCommands } from "./contest-commands.ts";
import { contestSetupCommands } from "./contest-setup.ts";

export const contestCommands = { ...challengeCommands, ...contestSetupCommands, ...contestPlayCommands };
