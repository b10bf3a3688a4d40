import { aspectCommands } from "./aspects/commands.ts";
import { checkCommands } from "./check/commands.ts";
import { conflictCommands } from "./conflict/commands.ts";
import { undo } from "./engine/undo.ts";
import { offerCommands } from "./offers/commands.ts";
import { stuntCommands } from "./people/stunt-use.ts";
import { pointCommands } from "./points/commands.ts";
import { rollCommands } from "./rolls/commands.ts";
import { moveCommands } from "./space/move-commands.ts";
import { encounterCommands } from "./turns/encounter-commands.ts";
import { gearCommands } from "./turns/gear.ts";
import { surpriseCommands } from "./turns/surprise.ts";
import { turnCommands } from "./turns/turn-commands.ts";

/** The commands that the tracker and the usual cards try out, by type. Each lives with its subject. */
export const usualCommands = {
  undo,
  ...aspectCommands,
  ...checkCommands,
  ...conflictCommands,
  ...encounterCommands,
  ...gearCommands,
  ...moveCommands,
  ...offerCommands,
  ...pointCommands,
  ...rollCommands,
  ...stuntCommands,
  ...surpriseCommands,
  ...turnCommands,
};
