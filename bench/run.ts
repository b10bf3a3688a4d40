// Runs every `*.bench.ts`, or those whose names hold one of the arguments, and fails if a budget is missed.
import { readdirSync } from "node:fs";
import type { Measure } from "./measure.ts";

const wanted = process.argv.slice(2);
const files = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".bench.ts") && (wanted.length === 0 || wanted.some((name) => file.includes(name))))
  .toSorted();

if (files.length === 0) {
  console.error(`No measure in bench/ matches: ${wanted.join(", ")}`);
  process.exitCode = 1;
}

for (const file of files) {
  const { default: measure }: { default: Measure } = await import(new URL(file, import.meta.url).href);
  for (const { name, value, budget, unit } of await measure()) {
    const met = value < budget;
    console.log(`${met ? "ok  " : "MISS"} ${name.padEnd(64)} ${value.toFixed(2).padStart(8)} of ${budget} ${unit}`);
    if (!met) process.exitCode = 1;
  }
}
