export * from "./contest.ts";
export * from "./challenge.ts";
