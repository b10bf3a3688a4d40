export * from "./actions/advantage.ts";
export * from "./actions/attack.ts";
export * from "./actions/overcome.ts";
export * from "./blow.ts";
export * from "./check.ts";
export * from "./resolve.ts";
export * from "./start.ts";
