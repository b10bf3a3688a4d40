export * from "./holders.ts";
export * from "./in-play.ts";
