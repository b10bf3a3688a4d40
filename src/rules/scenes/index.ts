export * from "./ending.ts";
export * from "./framing.ts";
export * from "./situation.ts";
