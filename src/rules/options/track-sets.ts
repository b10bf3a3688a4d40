import { defineRules, type Rules, type RulesInput } from "./options.ts";
import { trackRows } from "./track-options.ts";
import { MOST_ROWS, type TrackList } from "./track-terms.ts";

type Slots = RulesInput["consequences"];
type Rows = Partial<Pick<RulesInput, TrackList>>;

/** A book's variant, ready to use. */
interface TrackSet {
  /** The list of the editor that offers it. */
  list: TrackList;
  /** Whether it stands in for the consequences. Otherwise its rows join those that are there. */
  replaces?: boolean;
  severityLimit?: number;
  rows: (rules: Rules) => Rows;
}

const CONDENSED = [
  { keys: ["scratched", "frightened"], shifts: 1, period: "scene" },
  { keys: ["injured", "shaken"], shifts: 2, period: "session" },
  { keys: ["wounded", "demoralized"], shifts: 3, period: "breakthrough" },
] as const;

/** A physical and a mental condition of each severity. They take after the first two stress tracks. */
const condensed = ({ tracks }: Rules, apart: boolean): Slots =>
  CONDENSED.flatMap(({ keys, shifts, period }) =>
    keys.map((key, index) => {
      const { follows = "", hitBy = [] } = tracks[index] ?? {};
      const grows = shifts === 1 && follows ? { follows, more: 2 } : {};
      return { key, kind: "condition", shifts, period, ...grows, ...(apart && { times: 2, hitBy }) };
    }),
  );

const fleeting = (key: string): Slots[number] => ({ key, kind: "condition", shifts: 1, clears: "scene" });
const sticky = (key: string, shifts: number): Slots[number] => ({ key, kind: "condition", shifts, clears: "hand" });
const lasting = (key: string, shifts: number): Slots[number] => ({ key, kind: "lasting", shifts, period: "session" });

const threeSlots = (keys: [string, string, string], terms: Partial<Slots[number]>): Slots =>
  (["scene", "session", "scenario"] as const).map((period, index) => ({
    key: keys[index] ?? "",
    shifts: 2 * (index + 1),
    period,
    ...terms,
  }));

/** What attacks someone's wealth: Resources, or else the last trait that there is. */
function moneyTrait({ traits }: Rules): string[] {
  const keys = traits.flatMap((list) => list.traits.map(({ key }) => key));
  return keys.includes("resources") ? ["resources"] : keys.slice(-1);
}

export const TRACK_SETS = {
  slots: {
    list: "consequences",
    replaces: true,
    rows: () => ({ consequences: threeSlots(["mild", "moderate", "severe"], {}) }),
  },
  conditions: { list: "consequences", replaces: true, rows: (rules) => ({ consequences: condensed(rules, false) }) },
  apart: {
    list: "consequences",
    replaces: true,
    severityLimit: 2,
    rows: (rules) => ({ consequences: condensed(rules, true) }),
  },
  toolkit: {
    list: "consequences",
    replaces: true,
    rows: () => ({
      consequences: [
        fleeting("angry"),
        fleeting("frightened"),
        sticky("exhausted", 2),
        sticky("hungry", 2),
        lasting("broken", 4),
        lasting("injured", 4),
      ],
    }),
  },
  peril: {
    list: "consequences",
    replaces: true,
    rows: () => ({
      consequences: [
        sticky("cornered", 4),
        { key: "brink", kind: "condition", shifts: 6, clears: "treated", period: "session" },
        { ...sticky("beholden", 0), times: 5 },
      ],
    }),
  },
  coping: {
    list: "consequences",
    // They are meant for the same attacks as the second stress track, the mind's.
    rows({ tracks }) {
      const hitBy = tracks[1]?.hitBy ?? [];
      return {
        consequences: [
          { key: "fleetingCoping", shifts: 2, clears: "scene", hitBy },
          { key: "stickyCoping", shifts: 4, clears: "hand", hitBy },
          { key: "lastingCoping", shifts: 6, clears: "treated", period: "session", hitBy },
        ],
      };
    },
  },
  collateral: {
    list: "consequences",
    rows: () => ({
      consequences: threeSlots(["mildCollateral", "moderateCollateral", "severeCollateral"], {
        shared: true,
        clears: "hand",
      }),
    }),
  },
  fortune: {
    list: "tracks",
    rows(rules) {
      const hitBy = moneyTrait(rules);
      const terms = { hitBy, only: hitBy.length > 0 };
      return {
        tracks: [{ key: "fortune", boxes: 2, follows: hitBy[0] ?? "", ...terms }],
        consequences: threeSlots(["mildLoss", "moderateLoss", "severeLoss"], terms),
      };
    },
  },
  wealth: { list: "resources", rows: () => ({ resources: [{ key: "wealth", kind: "wealth", boxes: 2 }] }) },
  corruption: { list: "resources", rows: () => ({ resources: [{ key: "corruption", boxes: 6 }] }) },
  mana: {
    list: "resources",
    rows: () => ({ resources: [{ key: "mana", kind: "pool", boxes: 3, clears: "session", spend: true }] }),
  },
  partyPool: {
    list: "resources",
    rows: () => ({
      resources: [
        {
          key: "partyPool",
          kind: "pool",
          boxes: 0,
          clears: "milestone",
          spend: true,
          shared: true,
          perPlayer: true,
          forOthers: true,
        },
      ],
    }),
  },
} satisfies Record<string, TrackSet>;

type TrackSetKey = keyof typeof TRACK_SETS;

function withTrackSet(rules: Rules, key: TrackSetKey): Rules {
  const set: TrackSet = TRACK_SETS[key];
  const rows = set.rows(rules);
  const held = new Set(trackRows(set.replaces ? { ...rules, consequences: [] } : rules).map((row) => row.key));
  const fresh = <Row extends { key: string }>(list: Row[] = []): Row[] => list.filter((row) => !held.has(row.key));
  return defineRules({
    ...rules,
    tracks: [...rules.tracks, ...fresh(rows.tracks)].slice(0, MOST_ROWS.tracks),
    consequences: [...(set.replaces ? [] : rules.consequences), ...fresh(rows.consequences)].slice(
      0,
      MOST_ROWS.consequences,
    ),
    resources: [...rules.resources, ...fresh(rows.resources)].slice(0, MOST_ROWS.resources),
    ...(set.replaces && { severityLimit: set.severityLimit ?? null }),
  });
}

/** These rules with ready sets of tracks, in the order given. A row that they have already stays as it is. */
export const withTrackSets = (rules: Rules, ...keys: TrackSetKey[]): Rules => keys.reduce(withTrackSet, rules);

export const isTrackSet = (key: string): key is TrackSetKey => Object.hasOwn(TRACK_SETS, key);
