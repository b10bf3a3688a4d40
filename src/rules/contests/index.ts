export * from "./contest.ts";
export * from "./challenge.ts";
export { usualDifficulty } from "./trial.ts";
