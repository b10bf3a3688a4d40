import { expect, test } from "vitest";
import { storedAt } from "./clock.ts";

globalThis.foundry = { utils: { getProperty: (document) => document._stats.modifiedTime } };

const LAUNCH = Date.UTC(2027, 0, 2);

/** A write that the server stored, and this tab heard of, so many milliseconds after the world was launched. */
function hear(stored, heard) {
  globalThis.game = { time: { serverTime: heard } };
  return storedAt({ _stats: { modifiedTime: LAUNCH + stored } });
}

test("a write's date is read on the clock that counts from the world's launch, however late it is heard of", () => {
  expect(hear(5000, 5300)).toBe(5300);
  expect(hear(9000, 9040)).toBe(9040);
  expect(hear(20_000, 80_000)).toBe(20_040);
});
