export * from "./options.ts";
export * from "./presets.ts";
