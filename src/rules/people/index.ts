export * from "./extra.ts";
export * from "./modifiers.ts";
export * from "./move-extra.ts";
export * from "./person.ts";
export * from "./starting.ts";
export * from "./stunt.ts";
export * from "./trait.ts";
