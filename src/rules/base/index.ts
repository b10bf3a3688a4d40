export * from "./data.ts";
export * from "./dice.ts";
export * from "./limits.ts";
export * from "./outcome.ts";
export * from "./refs.ts";
export * from "./refusal.ts";
export * from "./schemas.ts";
export * from "./table.ts";
