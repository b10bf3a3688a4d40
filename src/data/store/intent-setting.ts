import type { WriteOperation } from "../../foundry-14.ts";
import { type Intent, parseIntent } from "../../referee/intent.ts";
import { settingOperation } from "./setting.ts";

export const storedIntent = (): Intent | undefined => parseIntent(game.settings.get("fourfold", "intent"));

export const intentOperation = (intent: Intent): WriteOperation => settingOperation("fourfold.intent", intent);
