export * from "./cards.ts";
export * from "./contest.ts";
export * from "./challenge.ts";
export { usualDifficulty } from "./trial.ts";
export { winnersOf } from "./winning.ts";
