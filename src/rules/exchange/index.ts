export { deedsFor } from "./declare.ts";
export * from "./exchange.ts";
export * from "./hiding.ts";
export * from "./hits.ts";
export * from "./links.ts";
export * from "./resolve.ts";
export { openExchanges } from "./rounds.ts";
export * from "./standing.ts";
export * from "./terms.ts";
