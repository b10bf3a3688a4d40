export * from "./economies.ts";
export * from "./purse.ts";
export * from "./history.ts";
