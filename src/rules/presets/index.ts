export { PERIODS, type Period } from "./character-options.ts";
export { CONDITIONS } from "./character-presets.ts";
export * from "./options.ts";
export * from "./presets.ts";
