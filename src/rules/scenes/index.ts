export * from "./cards.ts";
export * from "./costs.ts";
export { countdownsOn, isHiddenTrack } from "./countdowns.ts";
export * from "./ending.ts";
export * from "./framing.ts";
export * from "./records.ts";
export * from "./situation.ts";
