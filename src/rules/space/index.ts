export * from "./bands.ts";
export * from "./line.ts";
export * from "./spaces.ts";
export * from "./zones.ts";
export * from "./units.ts";
