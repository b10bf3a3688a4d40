import type { CharacterOptions, Period } from "./character-options.ts";

type Slots = CharacterOptions["consequences"];

const slots = (moderate: Period, severe: Period): Slots => [
  { key: "mild", shifts: 2, period: "scene" },
  { key: "moderate", shifts: 4, period: moderate },
  { key: "severe", shifts: 6, period: severe },
];

const SKILL_SLOTS: Slots = [
  { key: "physicalMild", shifts: 2, follows: "physique" },
  { key: "mentalMild", shifts: 2, follows: "will" },
];

const skillTracks = (boxes: number): CharacterOptions["tracks"] => [
  { key: "physical", boxes, follows: "physique", hitBy: ["fight", "shoot"] },
  { key: "mentalStress", boxes, follows: "will", hitBy: ["provoke"] },
];

const SUPPORTING = { key: "supporting", ratings: [4, 3, 2, 1], boxes: null, slots: 1 };
const SIDE = { key: "side", ratings: [3, 2, 2, 1], boxes: 4, slots: 2 };
const MAIN = { key: "mainNpc", ratings: [6, 5, 4, 4, 3, 3, 2, 2, 1, 1], boxes: null, slots: 3 };
const MOB = { key: "mob", ratings: [2, 1], boxes: 1, members: 3 };

export const CORE_PEOPLE: CharacterOptions = {
  tracks: skillTracks(2),
  toughness: [
    { rating: 1, boxes: 1 },
    { rating: 3, boxes: 2 },
  ],
  consequences: [...slots("session", "scenario"), ...SKILL_SLOTS, { key: "extreme", kind: "extreme", shifts: 8 }],
  recovery: { stressClears: "conflict", roll: true, traits: ["lore", "empathy"] },
  stunts: { free: 3, leastRefresh: 1 },
  scenarioRefresh: true,
  milestones: [
    { key: "minorMilestone", treats: 4 },
    { key: "significantMilestone", treats: 6, steps: 1 },
    { key: "majorMilestone", treats: 6, steps: 1, refresh: 1, cap: 1, major: true },
  ],
  mobs: "teamwork",
  npcs: [
    { key: "averageNpc", ratings: [1], boxes: 0 },
    { key: "fairNpc", ratings: [2, 1], boxes: 1 },
    { key: "goodNpc", ratings: [3, 2, 1], boxes: 2 },
    SUPPORTING,
    MOB,
    SIDE,
    MAIN,
  ],
};

export const CONDENSED_PEOPLE: CharacterOptions = {
  ...CORE_PEOPLE,
  tracks: skillTracks(3),
  toughness: [
    { rating: 1, boxes: 1 },
    { rating: 3, boxes: 3 },
  ],
  consequences: [...slots("session", "breakthrough"), ...SKILL_SLOTS],
  recovery: { stressClears: "scene", roll: true, traits: ["academics", "empathy"] },
  scenarioRefresh: false,
  milestones: [
    { key: "milestone" },
    { key: "breakthrough", treats: 6, steps: 1, bonuses: true, major: true, clears: true },
  ],
  npcs: [
    { key: "pushover", ratings: [1], boxes: 0 },
    { key: "minorNpc", ratings: [2, 1], boxes: 2 },
    { key: "toughNpc", ratings: [3, 2, 1], boxes: 3 },
    SUPPORTING,
    MOB,
    SIDE,
    MAIN,
  ],
};

export const ACCELERATED_PEOPLE: CharacterOptions = {
  ...CORE_PEOPLE,
  tracks: [{ key: "stress", boxes: 3 }],
  toughness: [],
  consequences: slots("session", "scenario"),
  recovery: { stressClears: "scene", roll: false, traits: [] },
  scenarioRefresh: false,
  milestones: [
    { key: "minorMilestone" },
    { key: "significantMilestone", steps: 1 },
    { key: "majorMilestone", steps: 1, refresh: 1, major: true },
  ],
  mobs: "shared",
  npcs: [
    { key: "pushover", ratings: [2], boxes: 0 },
    { key: "mook", ratings: [2], boxes: 1 },
    { key: "toughMook", ratings: [2], boxes: 2 },
    { ...SUPPORTING, ratings: [3, 2, 2, 1, 1, 0] },
    { ...MOB, ratings: [2], members: 4 },
    SIDE,
    { ...MAIN, ratings: [4, 3, 3, 2, 2, 1] },
  ],
};

export const FOURFOLD_PEOPLE: CharacterOptions = {
  ...CORE_PEOPLE,
  tracks: [{ key: "stress", boxes: 4 }],
  toughness: [],
  consequences: slots("session", "scenario"),
  recovery: { stressClears: "scene", roll: true, traits: ["mental", "social"] },
  scenarioRefresh: false,
};
