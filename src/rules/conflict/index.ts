export * from "./assist.ts";
export * from "./block.ts";
export * from "./concede.ts";
export * from "./full-defence.ts";
export * from "./sprint.ts";
