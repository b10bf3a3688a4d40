/** One measured value, and the most that it may be. */
export interface Reading {
  name: string;
  value: number;
  budget: number;
  unit: string;
}

/** The default export of each `*.bench.ts`. It throws if what it measures was not really done. */
export type Measure = () => Reading[] | Promise<Reading[]>;

/** The processor time of one run of `work` in milliseconds, once it is warm. Other programs on the machine do not count. */
export function cpuTime(work: () => unknown, runs = 50): number {
  for (let run = 0; run < runs; run++) work();
  const start = process.cpuUsage();
  for (let run = 0; run < runs; run++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / runs;
}

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

export const percentile = (values: number[], rank: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
