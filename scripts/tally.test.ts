import { expect, test } from "vitest";
import { summary, tally } from "./tally.ts";

test("the summary adds up both runners", () => {
  const unit = tally(false, { numPassedTests: 10, numFailedTests: 2 });
  const browser = tally(false, { stats: { expected: 3, unexpected: 1, flaky: 0 } });
  expect(summary([tally(true), unit, browser])).toBe("13 passed, 3 failed");
});

test("a failed check, or a test file that does not load, never reads as 0 failed", () => {
  expect(summary([tally(false)])).toBe("0 passed, 1 failed");
  expect(summary([tally(false, { numPassedTests: 4, numFailedTests: 0 })])).toBe("4 passed, 1 failed");
});
