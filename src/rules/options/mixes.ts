import type * as v from "valibot";
import { isGraded } from "../base/index.ts";
import type { characterOptions } from "./character-options.ts";
import { stressOf } from "./harm-options.ts";
import { groupingOf, scalesHits, type traitOptions } from "./trait-options.ts";
import { variesWeapons, type weaponOptions } from "./weapon-options.ts";

type Output<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

type Mix = Output<typeof characterOptions & typeof traitOptions & typeof weaponOptions> &
  Parameters<typeof isGraded>[0] &
  Parameters<typeof stressOf>[0];

/** Whether modes would add boxes to a stress track that is not there. */
const lacksTrack = (rules: Mix, index: number, traits: string[]): boolean =>
  groupingOf(rules).levels && traits.length > 0 && !(stressOf(rules).kept && rules.tracks[index]);

/** Options that each make sense, and mean nothing beside one from another part of the rules. */
export const MEANINGLESS_MIXES: [key: string, path: string, applies: (rules: Mix) => boolean][] = [
  ["scaleNeedsHits", "scale.scaling", (rules) => !isGraded(rules) && scalesHits(rules)],
  ["weaponsNeedHits", "weapons", (rules) => !isGraded(rules) && variesWeapons(rules)],
  ["modesNeedTrack", "groups.firstTrack", (rules) => lacksTrack(rules, 0, rules.groups.firstTrack)],
  ["modesNeedTrack", "groups.secondTrack", (rules) => lacksTrack(rules, 1, rules.groups.secondTrack)],
];
