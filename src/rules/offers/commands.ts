import { aftermathCommands } from "./aftermath.ts";
import { bargainCommands } from "./bargain.ts";
import { callCommands } from "./call.ts";
import { compelCommands } from "./compel.ts";
import { questionCommands } from "./question.ts";

export const offerCommands = {
  ...aftermathCommands,
  ...bargainCommands,
  ...callCommands,
  ...compelCommands,
  ...questionCommands,
};
