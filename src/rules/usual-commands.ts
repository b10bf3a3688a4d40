import { aspectCommands } from "./aspects/commands.ts";
import { checkCommands } from "./check/commands.ts";
import { conflictCommands } from "./conflict/commands.ts";
import { undo } from "./engine/undo.ts";
import { harmCommands } from "./harm/commands.ts";
import { offerCommands } from "./offers/commands.ts";
import { peopleCommands } from "./people/commands.ts";
import { pointCommands } from "./points/commands.ts";
import { rollCommands } from "./rolls/commands.ts";
import { sceneCommands } from "./scenes/commands.ts";
import { spaceCommands } from "./space/commands.ts";
import { encounterCommands } from "./turns/encounter-commands.ts";
import { gearCommands } from "./turns/gear.ts";
import { rosterCommands } from "./turns/roster.ts";
import { surpriseCommands } from "./turns/surprise.ts";
import { turnCommands } from "./turns/turn-commands.ts";

/** The commands that any session needs, by type. Each lives with its subject. */
export const usualCommands = {
  undo,
  ...aspectCommands,
  ...checkCommands,
  ...conflictCommands,
  ...encounterCommands,
  ...gearCommands,
  ...harmCommands,
  ...offerCommands,
  ...peopleCommands,
  ...pointCommands,
  ...rollCommands,
  ...rosterCommands,
  ...sceneCommands,
  ...spaceCommands,
  ...surpriseCommands,
  ...turnCommands,
};
