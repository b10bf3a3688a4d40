export * from "./dice.ts";
export * from "./outcome.ts";
