import * as v from "valibot";
import { fingerprint, is, pick, type Ref, refuse, same, type Say } from "../base/index.ts";
import { command, gm, Tx, type User, type World } from "../engine/index.ts";
import { findCampaign, type Pc } from "../model/index.ts";
import { parseRules, type Rules } from "../options/index.ts";
import { convertPeople } from "../people/convert/convert.ts";
import { shareTracks } from "../people/convert/tracks.ts";
import { samplePc } from "../people/sample-person.ts";
import { fitDoomClock } from "./countdowns.ts";

const MOST_PEOPLE = 100_000;

const rulesInput = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const parsed = parseRules(dataset.value);
    if ("rules" in parsed) return parsed.rules;
    addIssue();
    return NEVER;
  }),
);

/** The options that can change what is on a sheet. */
const SHAPING = [
  "traits",
  "aspects",
  "tracks",
  "consequences",
  "resources",
  "toughness",
  "stress",
  "mobs",
  "ladder",
  "npcOffset",
  "things",
];

function changeTo(tx: Tx, to: Rules, actors: readonly Ref[]): ReturnType<typeof convertPeople> {
  const from = tx.rules;
  const shaping = !same(pick(from, SHAPING), pick(to, SHAPING));
  return convertPeople(tx, shaping ? actors : [], { from, to: { ...to } });
}

const trial = (world: World, user: User, say: Say): Tx =>
  new Tx(world, { id: "previewOnly00000", user, say, roll: () => [] });

/** A new character under these rules, and a world to read them in. It changes nothing. */
export function previewPc(world: World, user: User, to: Rules, say: Say): { world: World; pc: Pc } {
  const tx = trial(world, user, say);
  changeTo(tx, to, []);
  if (findCampaign(tx)) shareTracks(tx);
  return { world: tx, pc: samplePc(tx) };
}

/** What a change of rules would do to each of these people. It changes nothing. */
export const previewRules = (world: World, user: User, to: Rules, actors: readonly Ref[], say: Say) =>
  changeTo(trial(world, user, say), to, actors);

export const rulesCommands = {
  /** Changes the world's rules, and fits `actors` to them. `seen` is the fingerprint of the rules that it means to replace. */
  "rules.change": command({
    input: { rules: rulesInput, seen: is.id, actors: is.list(is.ref, MOST_PEOPLE) },
    who: gm,
    decide(tx, { rules, seen, actors }) {
      if (seen !== fingerprint(tx.rules)) refuse("rulesChanged");
      const from = tx.rules;
      changeTo(tx, rules, actors);
      shareTracks(tx);
      fitDoomClock(tx, from);
    },
  }),
};
