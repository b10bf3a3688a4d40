export * from "./after-change.ts";
export * from "./effect.ts";
export * from "./invoke.ts";
export * from "./side.ts";
export * from "./action.ts";
