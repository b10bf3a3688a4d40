import { Table } from "../base/index.ts";
import { ACCELERATED_PEOPLE, CONDENSED_PEOPLE, CORE_PEOPLE, FOURFOLD_PEOPLE } from "./character-presets.ts";
import { defineRules, type Rules, type RulesInput } from "./options.ts";
import { withTrackSets } from "./track-sets.ts";

const named = (...keys: string[]): { key: string }[] => keys.map((key) => ({ key }));

const RUNGS = named(
  "terrible",
  "poor",
  "mediocre",
  "average",
  "fair",
  "good",
  "great",
  "superb",
  "fantastic",
  "epic",
  "legendary",
).map(({ key }, index) => ({ key, value: index - 2 }));

/** In the order that a new character's pyramid fills them. */
const CORE_SKILLS = [
  "notice",
  "athletics",
  "fight",
  "physique",
  "rapport",
  "will",
  "empathy",
  "investigate",
  "shoot",
  "stealth",
  "burglary",
  "contacts",
  "crafts",
  "deceive",
  "drive",
  "lore",
  "provoke",
  "resources",
];
const ATTACKS = new Set(["fight", "provoke", "shoot"]);
const NEVER_DEFENDS = new Set([
  "academics",
  "burglary",
  "crafts",
  "investigate",
  "lore",
  "provoke",
  "resources",
  "shoot",
]);

const skillList = (keys: string[], cap: number | null): RulesInput["traits"][number] => ({
  key: "skill",
  cap,
  columns: true,
  ratings: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  traits: keys.map((key) => ({ key, attacks: ATTACKS.has(key), defends: !NEVER_DEFENDS.has(key) })),
});

const NO_VARIANTS: Rules["variants"] = {
  tieBoost: false,
  unknownAspects: false,
  activeOpposition: false,
  focusedDefence: false,
  gmKeepsInvokes: false,
  contestThreats: false,
  contestCost: false,
  conflictPaysInvokes: false,
  opposedMovement: false,
  splitMinimum: false,
  earlyConcession: false,
};

const fourfold: RulesInput = {
  traits: [
    { key: "attribute", ratings: [4, 5, 4, 3], traits: named("might", "agility", "mental", "social") },
    {
      key: "approach",
      ratings: [4, 3, 3, 3, 2, 2],
      traits: named("boldly", "cautiously", "cleverly", "covertly", "forcefully", "quickly"),
    },
  ],
  aspects: named("highConcept", "trouble"),
  dice: "4dF",
  ladder: { zero: 6, rungs: RUNGS },
  baseDifficulty: 7,
  npcOffset: 5,
  rollAtOnce: true,
  obviousAspects: true,
  outcomes: "four",
  reroll: true,
  economy: "refresh",
  refresh: 3,
  compelPays: "always",
  refusalCost: 1,
  stress: "onePoint",
  ...FOURFOLD_PEOPLE,
  order: "pooled",
  initiative: { violent: ["agility", "mental"], nonviolent: ["mental", "social"] },
  surprise: { ambush: ["covertly"], notice: ["cautiously"] },
  budget: "majorMinor",
  space: "bands",
  bands: { limits: { close: 2, near: 10, far: 30, distant: 100 }, landings: { near: 6, far: 20, distant: 45 } },
  block: true,
  helpers: { cap: 2, capByRating: false, needRating: false, costsAction: true },
  variants: NO_VARIANTS,
  exchange: { method: "shifts", symmetry: "symmetric", ties: "twist" },
};

const aspectsOnly: RulesInput = {
  ...fourfold,
  traits: [],
  ladder: { zero: 0, rungs: [] },
  baseDifficulty: 0,
  npcOffset: 0,
  rollAtOnce: false,
  outcomes: "passFail",
  reroll: false,
  economy: "bowl",
  refusalCost: 0,
  stress: "none",
  tracks: [],
  consequences: [],
  milestones: [],
  npcs: [],
  order: "free",
  initiative: { violent: [], nonviolent: [] },
  surprise: { ambush: [], notice: [] },
  budget: "unlimited",
  space: "none",
  block: false,
};

const core: RulesInput = {
  ...fourfold,
  traits: [skillList(CORE_SKILLS, 4)],
  ladder: { zero: 0, rungs: RUNGS },
  baseDifficulty: 0,
  npcOffset: 0,
  plainRolls: true,
  obviousAspects: false,
  stress: "escalating",
  ...CORE_PEOPLE,
  order: "rated",
  initiative: { violent: ["notice", "athletics", "physique"], nonviolent: ["empathy", "rapport", "will"] },
  surprise: { ambush: ["stealth"], notice: ["notice"] },
  defences: [
    { attack: "fight", by: ["fight", "athletics"] },
    { attack: "shoot", by: ["athletics"] },
    { attack: "provoke", by: ["will"] },
    { attack: "deceive", by: ["empathy"] },
    { attack: "stealth", by: ["notice"] },
    { attack: "physique", by: ["physique", "athletics"] },
  ],
  budget: "one",
  space: "zones",
  block: false,
  helpers: { cap: 99, capByRating: false, needRating: true, costsAction: false },
  variants: { ...NO_VARIANTS, activeOpposition: true, conflictPaysInvokes: true, opposedMovement: true },
};

const condensed: RulesInput = {
  ...core,
  traits: [skillList([...CORE_SKILLS, "academics"], null)],
  ladder: { zero: 0, rungs: [{ key: "horrifying", value: -4 }, { key: "catastrophic", value: -3 }, ...RUNGS] },
  stress: "onePoint",
  ...CONDENSED_PEOPLE,
  order: "popcorn",
  helpers: { cap: 99, capByRating: true, needRating: true, costsAction: true },
  variants: {
    ...NO_VARIANTS,
    tieBoost: true,
    unknownAspects: true,
    focusedDefence: true,
    gmKeepsInvokes: true,
    contestThreats: true,
    contestCost: true,
    conflictPaysInvokes: true,
    opposedMovement: true,
    splitMinimum: true,
  },
};

const accelerated: RulesInput = {
  ...core,
  traits: [
    {
      key: "manner",
      ratings: [3, 2, 2, 1, 1, 0],
      cap: 5,
      traits: named("careful", "clever", "flashy", "forceful", "quick", "sneaky"),
    },
  ],
  ...ACCELERATED_PEOPLE,
  initiative: { violent: ["quick"], nonviolent: ["careful"] },
  surprise: { ambush: ["sneaky"], notice: ["careful"] },
  defences: [],
  helpers: fourfold.helpers,
  variants: { ...NO_VARIANTS, opposedMovement: true },
};

const classicConflict: RulesInput = {
  ...core,
  compelPays: "selfDeclared",
  refusalCost: 0,
  order: "popcorn",
  budget: "supplemental",
  block: true,
  helpers: fourfold.helpers,
  variants: NO_VARIANTS,
};

const urbanFantasy: RulesInput = {
  ...accelerated,
  stress: "onePoint",
  tracks: [{ key: "stress", boxes: 6 }],
  scale: { scaling: "choice" },
  packages: true,
  order: "popcorn",
  npcs: ACCELERATED_PEOPLE.npcs.map((npc) => ({ ...npc, boxes: npc.boxes && npc.boxes + 1 })),
};

const MODES = {
  daring: ["athletics", "drive", "fight", "notice", "physique", "shoot"],
  charm: ["contacts", "deceive", "empathy", "provoke", "rapport"],
  cunning: ["athletics", "burglary", "contacts", "deceive", "notice", "stealth"],
  learning: ["crafts", "investigate", "lore", "notice", "will"],
  grit: ["crafts", "fight", "physique", "provoke", "will"],
  privilege: ["contacts", "drive", "lore", "rapport", "resources"],
};

/** Modes alone add stress boxes, so no track or slot follows a skill. */
const pulp: RulesInput = {
  ...core,
  groups: {
    grouping: "modes",
    list: Object.entries(MODES).map(([key, traits]) => ({ key, traits })),
    firstTrack: ["athletics", "physique"],
    secondTrack: ["provoke", "will"],
  },
  tracks: core.tracks.map((track) => ({ ...track, follows: "" })),
  toughness: [],
  consequences: core.consequences.filter(({ follows, kind }) => !follows && !kind),
  order: "popcorn",
};

/** Named values of the rules. Code asks about options, never about these names. */
export const PRESETS = {
  fourfold: defineRules(fourfold),
  aspectsOnly: defineRules(aspectsOnly),
  classicConflict: defineRules(classicConflict),
  allAtOnce: defineRules({ ...core, order: "simultaneous", variants: NO_VARIANTS }),
  core: defineRules(core),
  condensed: defineRules(condensed),
  accelerated: defineRules(accelerated),
  urbanFantasy: withTrackSets(defineRules(urbanFantasy), "peril"),
  pulp: defineRules(pulp),
  horror: withTrackSets(defineRules({ ...condensed, doomClock: 6 }), "coping", "corruption", "partyPool"),
} satisfies Record<string, Rules>;

export const DEFAULT_RULES: Rules = PRESETS.fourfold;

/** The presets that a GM can pick from. */
export const presets = new Table<Rules>();
