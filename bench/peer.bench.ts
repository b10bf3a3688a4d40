// The same clicks in Fourfold and in Fate Core Official, from the folder that PEER names.
import { existsSync } from "node:fs";
import path from "node:path";
import { percentile, type Reading } from "./measure.ts";
import { fateCoreOfficial } from "./peer/fate-core-official.ts";
import { fourfold } from "./peer/fourfold.ts";
import { BYTES, INVOKE, playRound, ROLL, type Samples } from "./peer/round.ts";

const PINGS = [150, 0];
const ROUNDS = Number(process.env.PEER_ROUNDS ?? 4);
/** Two times that are within half a frame of each other are level: most often the same frame shows both. */
const LEVEL = 1000 / 60 / 2;

function compare(task: string, ping: number, ours: number, theirs: number): Reading {
  const ratio = `${(theirs / ours).toFixed(2)} times ours`;
  if (task === BYTES)
    return { name: `${task}: the peer has ${theirs.toFixed(0)} kB, ${ratio}`, value: ours, budget: theirs, unit: "kB" };
  const tenfold = ping > 0 && [ROLL, INVOKE].includes(task);
  return {
    name: `${task}, ping of ${ping} ms: the peer takes ${theirs.toFixed(0)} ms, ${ratio}`,
    value: ours,
    budget: tenfold ? theirs / 10 : theirs + LEVEL,
    unit: "ms",
  };
}

export default async function measure(): Promise<Reading[]> {
  if (!process.env.PEER) {
    console.log("Skipped the comparison with Fate Core Official. Set PEER to a folder that holds it.");
    return [];
  }
  const folder = path.resolve(process.env.INIT_CWD ?? "", process.env.PEER);
  if (!existsSync(path.join(folder, "system.json"))) throw new Error(`PEER names ${folder}, which has no system.json.`);
  if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error("PEER_ROUNDS must be a whole number above 0.");

  const contenders = [fourfold(), await fateCoreOfficial(folder)];
  const readings: Reading[] = [];
  for (const ping of PINGS) {
    const samples: Samples[] = [{}, {}];
    for (let round = 0; round < ROUNDS; round++)
      for (const side of round % 2 ? [1, 0] : [0, 1]) await playRound(contenders[side], ping, samples[side]);
    const [ours, theirs] = samples;
    for (const task of Object.keys(ours).filter((name) => name !== BYTES || ping === 0))
      readings.push(compare(task, ping, percentile(ours[task], 50), percentile(theirs[task], 50)));
  }
  return readings;
}
