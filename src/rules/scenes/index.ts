export * from "./aspect-commands.ts";
export * from "./aspects.ts";
export * from "./cards.ts";
export * from "./costs.ts";
export * from "./framing.ts";
export * from "./move-aspect.ts";
export * from "./pins.ts";
