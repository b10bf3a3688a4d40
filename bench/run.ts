// Runs every `*.bench.ts`, or those whose names hold one of the arguments, and fails if a budget is missed.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { buildAll } from "../scripts/build/index.ts";
import type { Measure, Reading } from "./measure.ts";

const wanted = process.argv.slice(2);
const files = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".bench.ts") && (wanted.length === 0 || wanted.some((name) => file.includes(name))))
  .toSorted();

if (files.length === 0) {
  console.error(`No measure in bench/ matches: ${wanted.join(", ")}`);
  process.exit(1);
}

const amount = (value: number, unit: string): string =>
  `${value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 10 ? 2 : 1 })} ${unit}`.trim();

const line = (name: string, value: string, budget: string, verdict: string): void =>
  console.log(`| ${name.padEnd(92)} | ${value.padStart(10)} | ${budget.padStart(10)} | ${verdict.padEnd(4)} |`);

let misses = 0;

function report({ name, value, budget, unit }: Reading): void {
  const met = value <= budget;
  if (!met) misses++;
  line(name, amount(value, unit), amount(budget, unit), met ? "yes" : "MISS");
}

await buildAll();
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`);
line("Measure", "Measured", "At most", "Met");
line("-".repeat(92), `${"-".repeat(9)}:`, `${"-".repeat(9)}:`, "----");
for (const file of files) {
  try {
    const { default: measure }: { default: Measure } = await import(new URL(file, import.meta.url).href);
    for (const reading of await measure()) report(reading);
  } catch (error) {
    misses++;
    line(`${file} failed`, "", "", "MISS");
    console.error(error);
  }
}
console.log(`\n${misses === 0 ? "Every budget holds" : `Missed: ${misses}`}, in ${process.uptime().toFixed(0)} s.`);
process.exitCode = misses === 0 ? 0 : 1;
