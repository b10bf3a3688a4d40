export * from "./advantage.ts";
export * from "./attack.ts";
export * from "./choices.ts";
export * from "./help.ts";
export * from "./hits.ts";
export * from "./overcome.ts";
export * from "./result.ts";
export * from "./simultaneous.ts";
