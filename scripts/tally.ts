import * as v from "valibot";

export interface Tally {
  passed: number;
  failed: number;
}

const Report = v.union([
  v.pipe(
    v.object({ numPassedTests: v.number(), numFailedTests: v.number() }),
    v.transform((vitest) => ({ passed: vitest.numPassedTests, failed: vitest.numFailedTests })),
  ),
  v.pipe(
    v.object({ stats: v.object({ expected: v.number(), unexpected: v.number(), flaky: v.number() }) }),
    v.transform(({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky })),
  ),
]);

/**
 * What a step adds to the total, given its JSON report from Vitest or Playwright, if it has one.
 * A step that fails with no failed test to show for it counts as one failure, so "0 failed" always means success.
 */
export function tally(succeeded: boolean, report?: unknown): Tally {
  const { passed, failed } = report === undefined ? { passed: 0, failed: 0 } : v.parse(Report, report);
  return { passed, failed: succeeded ? failed : Math.max(failed, 1) };
}

export function summary(tallies: Tally[]): string {
  const sum = (key: keyof Tally): number => tallies.reduce((total, each) => total + each[key], 0);
  return `${sum("passed")} passed, ${sum("failed")} failed`;
}
