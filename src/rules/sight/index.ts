export * from "./hiding.ts";
export * from "./holders.ts";
export * from "./in-play.ts";
export * from "./opposition.ts";
export * from "./redact.ts";
export * from "./retelling.ts";
export * from "./seen-by.ts";
export * from "./summaries.ts";
