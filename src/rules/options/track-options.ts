import type * as v from "valibot";
import type { characterOptions } from "./character-options.ts";
import { MOST_BOXES, type TrackList } from "./track-terms.ts";

type TrackOptions = Pick<
  v.InferOutput<v.ObjectSchema<typeof characterOptions, undefined>>,
  TrackList | "severityLimit" | "milestones"
>;

export type TrackRow = TrackOptions[TrackList][number];

export const trackRows = ({ tracks, consequences, resources }: TrackOptions): TrackRow[] => [
  ...tracks,
  ...consequences,
  ...resources,
];

export const isSharedRow = (row: TrackRow): boolean => "shared" in row && row.shared;

/** Rows that mean nothing: a key under `FOURFOLD.Invalid`, the field to change, and the test. */
const MEANINGLESS_ROWS: [key: string, field: string, applies: (row: TrackRow, rules: TrackOptions) => boolean][] = [
  ["onlyNeedsTraits", "hitBy", (row) => "only" in row && row.only && row.hitBy.length === 0],
  [
    "slotNeedsShifts",
    "shifts",
    (row) => "shifts" in row && row.shifts === 0 && (row.kind !== "condition" || row.spend),
  ],
  ["extremeIsOwn", "shared", (row) => "shifts" in row && row.kind === "extreme" && row.shared],
  ["tooManyBoxes", "boxes", (row) => "perPlayer" in row && row.kind !== "pool" && row.boxes > MOST_BOXES],
  ["othersNeedSharing", "forOthers", (row) => "forOthers" in row && row.forOthers && !row.shared],
  ["sharedOutlastsConflict", "clears", (row) => isSharedRow(row) && row.clears === "conflict"],
  [
    "clearsNeedMilestone",
    "clears",
    ({ clears }, { milestones }) =>
      (clears === "milestone" && !milestones.some(({ steps, major }) => steps > 0 || major)) ||
      (clears === "breakthrough" && !milestones.some(({ major }) => major)),
  ],
];

export function trackProblems(rules: TrackOptions): { key: string; path: string; limit?: number }[] {
  const limited = rules.severityLimit !== null && !rules.consequences.some(({ kind }) => kind === "condition");
  return [
    ...(["tracks", "consequences", "resources"] as const).flatMap((list) =>
      rules[list].flatMap((row, index) =>
        MEANINGLESS_ROWS.flatMap(([key, field, applies]) =>
          applies(row, rules) ? { key, path: `${list}.${index}.${field}`, limit: MOST_BOXES } : [],
        ),
      ),
    ),
    ...(limited ? [{ key: "limitNeedsConditions", path: "severityLimit" }] : []),
  ];
}
