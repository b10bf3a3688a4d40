import type { Migration } from "./upgrade.ts";

/** In order, from `to: 2` on. A released migration is never changed or removed. See docs/architecture.md. */
export const MIGRATIONS: readonly Migration[] = [];
