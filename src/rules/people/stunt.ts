import type { ItemBase } from "./person.ts";

export interface Stunt extends ItemBase {
  type: "stunt";
}
