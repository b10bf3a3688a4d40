export * from "./absorb.ts";
export * from "./recovery.ts";
export * from "./track.ts";
export * from "./treatment.ts";
