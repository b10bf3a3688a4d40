/** The rules engine: state and a command in; changes, or a refusal with a reason, out. */
export * from "./aspects/index.ts";
export * from "./check/index.ts";
export * from "./conflict/index.ts";
export * from "./dice/index.ts";
export * from "./engine/index.ts";
export * from "./harm/index.ts";
export * from "./people/index.ts";
export * from "./points/index.ts";
export * from "./presets/index.ts";
export * from "./rolls/index.ts";
export * from "./scenes/index.ts";
export * from "./space/index.ts";
export * from "./turns/index.ts";
export * from "./commands.ts";
export * from "./decide.ts";
export type * from "./entities.ts";
