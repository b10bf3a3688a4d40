export * from "./economies.ts";
export * from "./purse.ts";
