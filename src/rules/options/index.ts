export * from "./character-options.ts";
export * from "./character-presets.ts";
export * from "./exchange-terms.ts";
export * from "./harm-options.ts";
export * from "./options.ts";
export * from "./parse-rules.ts";
export * from "./presets.ts";
