import { say } from "../../data/words.ts";
import {
  BANDS,
  CLEARS_IN,
  clearsOf,
  type Extra,
  type Item,
  kindOfTrack,
  MOST_BOXES,
  MOST_POINTS,
  nameOf,
  parentOf,
  PERIODS,
  recovers,
  ruleFor,
  type Track,
  TRACK_ROLLS,
  trackKinds,
  type TrackSpec,
  type Trait,
  type World,
} from "../../rules/index.ts";
import { presetName } from "../base/words.ts";
import { handlesFor } from "../stunts/blanks.ts";

type Option = { value: string; label: string };
type Limits = { min?: number; max?: number; optional?: boolean; label?: string };

const field = (name: string, label = name) => ({ path: `system.${name}`, label: say(`Field.${label}`) });
const number = (name: string, value: number | null, { label, ...limits }: Limits = {}) => ({
  ...field(name, label),
  number: { value, min: 0, max: 99, ...limits },
});
const flag = (name: string, checked: boolean) => ({ ...field(name), flag: { checked } });

/** A drop-down. A stored value that is not on offer is shown as missing, rather than as another. */
function choice(name: string, current: string, options: Option[], label = name) {
  const all = options.some(({ value }) => value === current)
    ? options
    : [
        {
          value: current,
          label: presetName(current) ? say("Rules.notListed", { name: presetName(current) }) : say("Field.missing"),
        },
        ...options,
      ];
  return { ...field(name, label), options: all.map((option) => ({ ...option, selected: option.value === current })) };
}

const words = (values: readonly string[], group: string): Option[] =>
  values.map((value) => ({ value, label: say(`${group}.${value || "any"}`) }));
const blank = (label: string): Option => ({ value: "", label: say(`Field.${label}`) });
const listed = (things: { key: string; name: string }[]): Option[] =>
  things.map((thing) => ({ value: thing.key, label: nameOf(thing, say) }));
const rulesTraits = (world: World): Option[] => handlesFor(world, "", "trait");

function traitFields(world: World, trait: Trait): object[] {
  const lists = listed(world.rules.traits);
  const foreign = trait.list && !lists.some(({ value }) => value === trait.list);
  return [
    number("rating", trait.rating, { min: -99 }),
    choice("list", trait.list, [
      blank("alone"),
      ...lists,
      ...(foreign ? [{ ...blank("otherRules"), value: trait.list }] : []),
    ]),
    ...(trait.grantedBy || !parentOf(trait.ref)
      ? [choice("key", trait.key, [blank("noKey"), ...rulesTraits(world)])]
      : []),
  ];
}

function trackFields(world: World, track: Track): object[] {
  const known = !!ruleFor(world, track);
  const byRules = known || track.byRules ? [flag("byRules", track.byRules)] : [];
  if (known && track.byRules) return byRules;
  const kind = kindOfTrack(track);
  const clears = clearsOf(world.rules, kind, track);
  const offered = kind?.list ? CLEARS_IN[kind.list] : [];
  const slot = kind?.list === "consequences";
  const fields: Record<keyof TrackSpec, object | false> = {
    boxes: number("boxes", track.boxes, kind?.pool ? { max: MOST_POINTS, label: "poolPoints" } : { max: MOST_BOXES }),
    shifts: number("shifts", track.shifts, { min: track.kind === "condition" ? 0 : 1 }),
    times: number("times", track.times, { min: 1, max: MOST_BOXES, label: "boxes" }),
    period: recovers(clears) && choice("period", track.period, words(PERIODS, "Period")),
    follows: choice("follows", track.follows, [blank("none"), ...handlesFor(world, parentOf(track.ref), "trait")]),
    from: slot && !!track.follows && number("from", track.from, { min: -99 }),
    more: !!track.follows && number("more", track.more, { max: MOST_BOXES }),
    hitBy: { ...choice("hitBy", track.hitBy[0] ?? "", [blank("anyAttack"), ...rulesTraits(world)]), list: true },
    only: track.hitBy.length > 0 && flag("only", track.only),
    clears: choice(
      "clears",
      offered.includes(track.clears) ? track.clears : offered.includes("usual") ? "usual" : clears,
      words(offered, "Value.clears"),
    ),
    until: clears === "hand" && { ...field("until"), text: { value: track.until, hint: say("Field.untilHint") } },
    spend: flag("spend", track.spend),
    rolls: choice("rolls", track.rolls, words(TRACK_ROLLS, "Value.rolls")),
    startsMarked: flag("startsMarked", track.startsMarked),
    perPlayer: flag("perPlayer", track.perPlayer),
  };
  return [
    ...byRules,
    choice("kind", track.kind, words(trackKinds.keys(), "TrackKind")),
    ...(kind?.fields(world.rules) ?? []).flatMap((name) => fields[name] || []),
  ];
}

const extraFields = ({ rules }: World, extra: Extra): object[] => [
  flag("gear", extra.gear),
  ...(rules.ratedItems ? [number("rating", extra.rating, { min: -99, optional: true })] : []),
  number("weapon", extra.weapon, { optional: true }),
  ...(extra.weapon === null
    ? []
    : [choice("reach", extra.reach, [blank("anyRange"), ...words(BANDS, "Range")]), number("shots", extra.shots)]),
  number("armour", extra.armour),
  number("price", extra.price),
];

/** The fields of an item that are part of building a character. What changes in play changes by command. */
export function fieldsOf(world: World, item: Item): object[] {
  switch (item.type) {
    case "aspect":
      return [];
    case "trait":
      return traitFields(world, item);
    case "track":
      return trackFields(world, item);
    case "stunt":
      return item.grantedBy ? [] : [number("price", item.price, { label: "stuntPrice" })];
    case "extra":
      return extraFields(world, item);
  }
}
