import { say } from "../../data/words.ts";

export const PERSON_TYPES = ["character", "npc"] as const;

export const typeChoices = (chosen: string) =>
  PERSON_TYPES.map((type) => ({ type, label: say(`Import.${type}`), on: type === chosen }));
