import { expect, test } from "vitest";
import { validateRules } from "./options.ts";
import { PRESETS } from "./presets.ts";

const { aspectsOnly, pulp, horror } = PRESETS;
const scaled = (scaling) => ({ ...aspectsOnly, scale: { ...aspectsOnly.scale, scaling } });

test.each([
  [scaled("harm"), ["scaleNeedsHits scale.scaling"]],
  [scaled("choice"), []],
  [{ ...aspectsOnly, weapons: "limits" }, ["weaponsNeedHits weapons"]],
  [{ ...pulp, tracks: pulp.tracks.slice(0, 1) }, ["modesNeedTrack groups.secondTrack"]],
  [{ ...pulp, stress: "none" }, ["modesNeedTrack groups.firstTrack", "modesNeedTrack groups.secondTrack"]],
  [{ ...pulp, stress: "none", groups: { ...pulp.groups, grouping: "sum" } }, []],
  [{ ...horror, milestones: horror.milestones.slice(0, 1) }, ["clearsNeedMilestone resources.1.clears"]],
])("mix %# has the problems that it should", (rules, problems) => {
  expect((validateRules(rules).problems ?? []).map(({ key, path }) => `${key} ${path}`)).toEqual(problems);
});
