import {
  BUDGETS,
  CIRCUMSTANCE_RULES,
  CLEARS_IN,
  DEFAULT_RULES,
  DICE_CHOICES,
  ECONOMIES,
  GROUPINGS,
  METHODS,
  MOB_KINDS,
  OBSTACLE_RULES,
  ORDERS,
  OUTCOME_SCALES,
  PERIODS,
  RESOURCE_KINDS,
  SCALINGS,
  SLOT_KINDS,
  SPACES,
  STRESS_KINDS,
  SYMMETRIES,
  TIE_RULES,
  TRACK_ROLLS,
  WEAPON_RULES,
} from "../../rules/index.ts";

/** How each option of the rules is edited. A field's label is `FOURFOLD.Option.<its path, without row numbers>`. */
export type Field = {
  name: string;
  /** Whether a table folds it away under its row. */
  folded?: boolean;
  /** Whether it means anything in a row, given the row's other values. */
  applies?: (valueOf: (name: string) => unknown) => boolean;
} & (
  | { kind: "text" | "flag" | "number" | "limit" | "numbers" | "name" | "trait" | "traits" }
  | { kind: "choice"; choices: readonly string[] }
  | { kind: "group"; fields: Field[] }
  /** `blank` is a new row. A row that has a name also gets a key. */
  | { kind: "rows" | "cards"; fields: Field[]; blank: object }
);

const simple =
  (kind: "flag" | "number" | "limit" | "numbers" | "name" | "trait" | "traits") =>
  (name: string): Field => ({ name, kind });

const [flag, number, numbers, traits] = [simple("flag"), simple("number"), simple("numbers"), simple("traits")];
/** A number, or nothing. */
const limit = simple("limit");
const NAME = simple("name")("name");
const FOLLOWS = simple("trait")("follows");
const choice = (name: string, choices: readonly string[]): Field => ({ name, kind: "choice", choices });
const group = (name: string, ...fields: Field[]): Field => ({ name, kind: "group", fields });
const rows = (name: string, blank: object, ...fields: Field[]): Field => ({ name, kind: "rows", blank, fields });
const cards = (name: string, blank: object, ...fields: Field[]): Field => ({ name, kind: "cards", blank, fields });

const folded = (...fields: Field[]): Field[] => fields.map((field) => ({ ...field, folded: true }));
const where = (applies: NonNullable<Field["applies"]>, field: Field): Field => ({ ...field, applies });
const ofKind = (kind: string, field: Field): Field => where((row) => row("kind") === kind, field);

const UNTIL = where((row) => row("clears") === "hand", { name: "until", kind: "text" });
const TRACK = { clears: "usual", until: "", spend: false, rolls: "never" };
const ROLLS = choice("rolls", TRACK_ROLLS);
const HIT = { follows: "", hitBy: [], only: false };

const HARM: Field[] = [
  rows(
    "tracks",
    { boxes: 3, ...HIT, ...TRACK },
    NAME,
    number("boxes"),
    FOLLOWS,
    traits("hitBy"),
    ...folded(flag("only"), choice("clears", CLEARS_IN.tracks), UNTIL, flag("spend"), ROLLS),
  ),
  rows("toughness", { rating: 1, boxes: 1 }, number("rating"), number("boxes")),
  rows(
    "consequences",
    {
      kind: "consequence",
      shifts: 2,
      times: 1,
      from: 5,
      more: 0,
      period: "scene",
      startsMarked: false,
      shared: false,
      ...HIT,
      ...TRACK,
    },
    NAME,
    choice("kind", SLOT_KINDS),
    number("shifts"),
    where((row) => row("kind") !== "extreme", choice("clears", CLEARS_IN.consequences)),
    ...folded(
      ofKind("condition", number("times")),
      ofKind("condition", flag("startsMarked")),
      where((row) => row("clears") === "usual" || row("clears") === "treated", choice("period", PERIODS)),
      UNTIL,
      FOLLOWS,
      where((row) => !!row("follows"), number("from")),
      where((row) => !!row("follows") && row("kind") === "condition", number("more")),
      traits("hitBy"),
      flag("only"),
      flag("spend"),
      ofKind("condition", ROLLS),
      flag("shared"),
    ),
  ),
  limit("severityLimit"),
  choice("weapons", WEAPON_RULES),
  group("recovery", choice("stressClears", ["conflict", "scene"]), flag("roll"), traits("traits")),
];

const RESOURCES: Field[] = [
  rows(
    "resources",
    {
      kind: "tally",
      boxes: 3,
      startsMarked: false,
      shared: false,
      perPlayer: false,
      forOthers: false,
      ...TRACK,
      clears: "hand",
    },
    NAME,
    choice("kind", RESOURCE_KINDS),
    number("boxes"),
    choice("clears", CLEARS_IN.resources),
    ...folded(
      UNTIL,
      where((row) => row("kind") !== "pool", flag("startsMarked")),
      where((row) => row("kind") !== "wealth", flag("spend")),
      where((row) => row("kind") !== "pool" && !row("shared"), ROLLS),
      flag("shared"),
      ofKind("pool", flag("perPlayer")),
      where((row) => !!row("shared"), flag("forOthers")),
    ),
  ),
];

/** The editor's sections. */
export const SECTIONS: Record<string, Field[]> = {
  basics: [
    choice("dice", DICE_CHOICES),
    where((rules) => rules("dice") === "own", { name: "formula", kind: "text" }),
    choice("outcomes", OUTCOME_SCALES),
    choice("stress", STRESS_KINDS),
    choice("order", ORDERS),
    choice("space", SPACES),
    number("refresh"),
  ],
  checks: [number("baseDifficulty"), ...["rollAtOnce", "plainRolls", "obviousAspects", "reroll", "realDice"].map(flag)],
  points: [choice("economy", ECONOMIES), choice("compelPays", ["always", "selfDeclared"]), number("refusalCost")],
  encounters: [choice("budget", BUDGETS), flag("block")],
  traits: [
    cards(
      "traits",
      { ratings: [], cap: null, columns: false, traits: [] },
      NAME,
      numbers("ratings"),
      limit("cap"),
      flag("columns"),
      rows("traits", { attacks: true, defends: true }, NAME, flag("attacks"), flag("defends")),
    ),
    rows("defences", { attack: "", by: [] }, simple("trait")("attack"), traits("by")),
    rows("aspects", {}, NAME),
    flag("ratedItems"),
    flag("combine"),
  ],
  groups: [
    group(
      "groups",
      choice("grouping", GROUPINGS),
      where(
        (groups) => groups("grouping") !== "none",
        rows("list", { traits: [], cost: 0 }, NAME, traits("traits"), number("cost")),
      ),
      ...[numbers("ratings"), number("points"), traits("firstTrack"), traits("secondTrack")].map((field) =>
        where((groups) => groups("grouping") === "modes", field),
      ),
    ),
  ],
  scale: [
    group(
      "scale",
      choice("scaling", SCALINGS),
      where((scale) => scale("scaling") !== "none", rows("levels", {}, NAME)),
    ),
  ],
  harm: HARM,
  resources: RESOURCES,
  ladder: [group("ladder", number("zero"), rows("rungs", { value: 0 }, NAME, number("value")))],
  initiative: [
    group("initiative", traits("violent"), traits("nonviolent")),
    group("surprise", traits("ambush"), traits("notice")),
    choice("circumstances", CIRCUMSTANCE_RULES),
  ],
  teamwork: [group("helpers", number("cap"), ...["capByRating", "needRating", "costsAction"].map(flag))],
  bands: [
    group(
      "bands",
      group("limits", ...["close", "near", "far", "distant"].map(number)),
      group("landings", ...["near", "far", "distant"].map(number)),
    ),
  ],
  exchange: [group("exchange", choice("method", METHODS), choice("symmetry", SYMMETRIES), choice("ties", TIE_RULES))],
  growth: [
    group("stunts", number("free"), number("leastRefresh")),
    flag("packages"),
    flag("scenarioRefresh"),
    cards(
      "milestones",
      { steps: 0, refresh: 0, cap: 0, bonuses: false, treats: 0, major: false, clears: false },
      NAME,
      ...["steps", "refresh", "cap", "treats"].map(number),
      ...["bonuses", "major", "clears"].map(flag),
    ),
  ],
  npcs: [
    number("npcOffset"),
    choice("mobs", MOB_KINDS),

    rows(
      "npcs",
      { ratings: [2, 1], boxes: 1, slots: 0, members: 1 },
      NAME,
      numbers("ratings"),
      limit("boxes"),
      number("slots"),
      number("members"),
    ),
  ],
  opposition: [choice("obstacles", OBSTACLE_RULES), flag("adversaries"), flag("bigBads"), number("doomClock")],
  things: [
    cards(
      "things",
      { traits: [], tracks: [], slots: 0, container: false },
      NAME,
      rows("traits", { rating: 1 }, NAME, number("rating")),
      rows("tracks", { boxes: 3 }, NAME, number("boxes")),
      number("slots"),
      flag("container"),
    ),
  ],
  variants: [group("variants", ...Object.keys(DEFAULT_RULES.variants).map(flag))],
};

/** The section that is always open. */
export const BASICS = "basics";

/** The other sections, which start folded, by the heading that they stand under. */
export const CHAPTERS: Record<string, string[]> = {
  people: ["traits", "groups", "harm", "resources", "growth"],
  rolls: ["checks", "points", "ladder", "teamwork", "scale", "variants"],
  fights: ["encounters", "initiative", "bands", "exchange"],
  world: ["npcs", "opposition", "things"],
};

/** The fields that a path runs through, from the outside in. */
export function fieldsAlong(path: string): Field[] {
  const found: Field[] = [];
  let within = Object.values(SECTIONS).flat();
  for (const step of path.split(".")) {
    const field = within.find(({ name }) => name === step);
    if (!field) continue;
    found.push(field);
    within = "fields" in field ? field.fields : [];
  }
  return found;
}
