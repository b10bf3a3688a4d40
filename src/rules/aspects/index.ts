export * from "./aspect.ts";
export * from "./holders.ts";
export * from "./in-play.ts";
export * from "./move.ts";
