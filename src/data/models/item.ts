import { field, versioned, type Held } from "../fields.ts";

/** The fields that every item has. */
export const itemFields = () => ({ ...versioned(), description: field.html(), grantedBy: field.text() });

export type HeldItem<E> = Held<E, "name" | "sort">;
