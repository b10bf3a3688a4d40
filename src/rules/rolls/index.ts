export * from "./commands.ts";
export * from "./invoke.ts";
export * from "./life-cycle.ts";
export * from "./modifiers.ts";
export * from "./scale.ts";
export * from "./side.ts";
export * from "./stakes.ts";
export * from "./stunt-use.ts";
