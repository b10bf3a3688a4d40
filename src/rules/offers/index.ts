export * from "./compel.ts";
export * from "./question.ts";
export * from "./bargain.ts";
export * from "./call.ts";
