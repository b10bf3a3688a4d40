/** One measured value, and the budget that it has to stay under. */
export interface Reading {
  name: string;
  value: number;
  budget: number;
  unit: string;
}

/** The default export of each `*.bench.ts`. */
export type Measure = () => Reading[] | Promise<Reading[]>;

/** The processor time of one run of `work` in milliseconds, once it is warm. Other programs on the machine do not count. */
export function cpuTime(work: () => unknown, runs = 50): number {
  for (let run = 0; run < runs; run++) work();
  const start = process.cpuUsage();
  for (let run = 0; run < runs; run++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / runs;
}
