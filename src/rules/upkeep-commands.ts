import { harmCommands } from "./harm/commands.ts";
import { peopleCommands } from "./people/commands.ts";
import { sceneCommands } from "./scenes/commands.ts";
import { zoneCommands } from "./space/zone-commands.ts";
import { rosterCommands } from "./turns/roster.ts";

/** The commands that set up and keep the game, by type. Only sheets and the Table try them out. */
export const upkeepCommands = {
  ...harmCommands,
  ...peopleCommands,
  ...rosterCommands,
  ...sceneCommands,
  ...zoneCommands,
};
